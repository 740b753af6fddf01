// A save as a text code: START, the file in base 32, END. It uses only letters and digits, of either case,
// so no markup eats it and no autocorrection changes it, and whatever else turns up in it can be dropped.
import { refuse, tooLarge } from './refusal.js';
import { inSlices } from './slices.js';

// The alphabet has no zero, so neither mark can occur between them.
const START = 'CELLULA0';
const END = '0END';
const ALPHABET = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZ234567');
const DIGITS = new Int8Array(128).map((_, letter) => ALPHABET.indexOf(letter));

/** White space and quotes as HTML, JSON, URLs and mail spell them, with letters that are not the code's. */
const ESCAPES = /&#?\w{2,6};|<\/?(?:br|wbr|p|div) ?\/?>|\\[nrt]|[%=](?:0[9AD]|2[02]|3E)/g;

/** What a byte order mark declares. @type {Record<string, string | undefined>} */
const MARKED_ENCODINGS = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** @param {Uint8Array} bytes */
function toBase32(bytes) {
  const letters = new Uint8Array(Math.ceil((bytes.length * 8) / 5));
  for (let i = 0; i < letters.length; i++) {
    const at = (5 * i) >> 3;
    const pair = (bytes[at] << 8) | (at + 1 < bytes.length ? bytes[at + 1] : 0);
    letters[i] = ALPHABET[(pair >> (11 - ((5 * i) & 7))) & 31];
  }
  return new TextDecoder().decode(letters);
}

/** Null unless toBase32 could have written it. @param {string} text Of ASCII only. */
function fromBase32(text) {
  const bytes = new Uint8Array(Math.floor((text.length * 5) / 8));
  let [held, bits, size] = [0, 0, 0];
  for (let i = 0; i < text.length; i++) {
    const digit = DIGITS[text.charCodeAt(i)];
    if (digit < 0) return null;
    held = (held << 5) | digit;
    bits += 5;
    if (bits < 8) continue;
    bits -= 8;
    bytes[size++] = held >> bits;
    held &= (1 << bits) - 1;
  }
  return held === 0 && bits < 5 ? bytes : null;
}

/** @param {import('./file.js').Bytes} file @param {number} limit The longest text that can be loaded. */
export async function toCode(file, limit) {
  let code = START;
  // Five bytes make eight whole letters, so the pieces join.
  for await (const piece of inSlices(() => file, 5 * 8192)) code += toBase32(piece);
  if (code.length + END.length > limit) throw new Error(tooLarge('A code for this game', limit).reason);
  return code + END;
}

/**
 * Finds the code in a text, whatever surrounds it and however often it is there.
 * @param {string} text
 * @returns {{ ok: true, file: Uint8Array<ArrayBuffer> } | import('./refusal.js').Refusal}
 */
export function fromCode(text) {
  if (text.trim() === '') return refuse('There is nothing to load: the file or code is empty.');
  const letters = text
    .replaceAll('\0', '')
    .replace(ESCAPES, '')
    .normalize('NFKC')
    .replace(/[^A-Za-z0-9]+/g, '')
    .toUpperCase();
  const starts = letters.split(START).slice(1);
  const whole = new Set(starts.filter((rest) => rest.includes(END)).map((rest) => rest.split(END, 1)[0]));
  if (whole.size > 1) return refuse('This text holds more than one save code. Paste just one.');
  const [code] = whole;
  if (code !== undefined) {
    const file = fromBase32(code);
    return file ? { ok: true, file } : refuse('This code is damaged: some of it was changed or cut out.');
  }
  if (starts.length > 0) return refuse(`This code was cut short. A whole one ends in ${END}.`);
  if (letters.endsWith(END))
    return refuse(`This code’s start was cut off. A whole one starts with ${START}.`);
  return refuse('This is not a Cellula save. It may belong to another game.');
}

/**
 * A text file's bytes as text. UTF-16 without its mark reads as letters between zeros, which `fromCode` drops.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  return new TextDecoder(MARKED_ENCODINGS[bytes.subarray(0, 2).join()]).decode(bytes);
}
