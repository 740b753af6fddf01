// Numbers as the player reads them. Counts round down, so that a price never looks met before it is.
import { settings } from './settings.js';

/** From 10^6, in steps of 10^3. Past the last, every notation is scientific. */
const WORDS =
  'million billion trillion quadrillion quintillion sextillion septillion octillion nonillion decillion'.split(
    ' ',
  );
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const grouped = new Intl.NumberFormat('en');

/** 12,345; 1.23 million; 1.23×10⁶. @param {number} value */
export function formatCount(value) {
  if (!(value >= 1)) return '0';
  if (value < 1e6) return grouped.format(Math.floor(value));
  const [mantissa, power] = Math.min(value, Number.MAX_VALUE).toExponential(13).split('e+');
  const exponent = Number(power);
  const digits = Number(mantissa.slice(0, 4));
  const word = settings.notation === 'words' && WORDS[Math.floor(exponent / 3) - 2];
  if (word) return `${Number((digits * 10 ** (exponent % 3)).toPrecision(3))} ${word}`;
  return `${digits}×10${power.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}

/** As a count, with one decimal while that matters. @param {number} value */
export function formatRate(value) {
  return value > 0 && value < 100 ? (Math.floor(value * 10 + 1e-4) / 10).toFixed(1) : formatCount(value);
}

/** 4:05, or 1:04:05. @param {number} seconds */
export function formatDuration(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

/** How the engine writes a large count inside a sentence: with a word and no break, or past its words, as 1.2e+21. */
const ENGINE_COUNT = new RegExp(`(\\d[\\d.]*)(?:\u00a0(${WORDS.join('|')})|e\\+(\\d+)(?=\\scells))`, 'g');

/** The engine's sentence, with its counts in the player's notation. @param {string | null | undefined} text */
export function restateCounts(text) {
  return text?.replace(ENGINE_COUNT, (_, digits, word, power) => {
    const exponent = power ?? 6 + 3 * WORDS.indexOf(word);
    return formatCount(Number(`${digits}e${exponent}`)).replace(' ', '\u00a0');
  });
}

/** A fact's value, which the engine gives as text or as a number. @param {string | number} value */
export function formatValue(value) {
  if (typeof value === 'string') return restateCounts(value) ?? '';
  return Number.isInteger(value) ? formatCount(value) : formatRate(value);
}
