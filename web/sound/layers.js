// The layers of the music. Each act plays its own and all the earlier ones.
import { INSTRUMENTS } from './instruments.js';
import { degreeHz, semitoneHz } from './numbers.js';

export const STEPS_PER_BAR = 16;

/** @typedef {{ root: number, tones: number[] }} Chord In semitones above D4. */
/** @typedef {{ bar: number, step: number, chord: Chord }} Beat */
/** @typedef {{ hz: number, accent?: number, pan?: number } | undefined} Stroke A note, or a rest. */
/** @typedef {(random: import('./numbers.js').Random) => (beat: Beat) => Stroke} Part */

/** @type {Part} The chord unfolds from the bottom, one tone at a time. */
const chords =
  (random) =>
  ({ step, chord }) => {
    const tone = [chord.root + 12, ...chord.tones][step];
    if (tone === undefined) return;
    return { hz: semitoneHz(tone), accent: random(0.7, 1), pan: (step % 2 ? 0.15 : -0.15) * step };
  };

/** @type {Part} A short tune that changes by one note a bar, and breathes in every fourth. */
const melody = (random) => {
  const tune = [7, 5, 6, 3, 4, 5];
  const rhythm = [0, 3, 4, 6, 10, 12];
  return ({ bar, step }) => {
    if (step === STEPS_PER_BAR - 1) {
      const changed = Math.floor(random(1, tune.length));
      const before = tune[changed - 1];
      // It moves by a small step from the note before, and leans toward the middle of its range.
      tune[changed] = Math.round(before + (5 - before) / 3 + random(-2.4, 2.4));
    }
    const degree = tune[rhythm.indexOf(step)];
    if (degree === undefined || (bar % 4 === 3 && step > 0) || random() < 0.12) return;
    return { hz: degreeHz(degree - (bar % 2) * 2), accent: random(0.6, 1), pan: -0.25 };
  };
};

/** @type {Part} The chord ripples from side to side, nearer and farther, like a flock. */
const ripples =
  (random) =>
  ({ bar, step, chord }) => {
    const nearness = Math.sin((Math.PI * (step + 0.5)) / STEPS_PER_BAR);
    if (random() > 0.25 + nearness) return;
    const tone = chord.tones[(bar % 2 ? [3, 2, 1, 0, 1, 2] : [0, 1, 2, 3, 2, 1])[step % 6]];
    return { hz: semitoneHz(tone + 12), accent: 0.35 + 0.65 * nearness, pan: 0.7 * Math.sin(step / 3 + bar) };
  };

/** @type {Part} A strong beat and a weak one. */
const pulse =
  () =>
  ({ step, chord }) => {
    const accent = [1, 0.55][step % 4];
    return accent ? { hz: semitoneHz(chord.root), accent } : undefined;
  };

/** @type {Part} Two long notes a bar, from the top of the chord. */
const song =
  (random) =>
  ({ step, chord }) =>
    step % 8 === 2 ? { hz: semitoneHz(chord.tones[Math.floor(random(1, 4))] + 12), pan: 0.25 } : undefined;

/** @type {Part} */
const chimes =
  (random) =>
  ({ step }) =>
    step % 2 === 1 && random() < 0.3
      ? { hz: degreeHz(random(9.5, 14.5)), accent: random(0.5, 1), pan: random(-0.8, 0.8) }
      : undefined;

export const LAYERS = [
  { act: 'drop', part: chords, instrument: INSTRUMENTS.pad, level: 0.02 },
  { act: 'dish', part: melody, instrument: INSTRUMENTS.kalimba, level: 0.08 },
  { act: 'pond', part: ripples, instrument: INSTRUMENTS.harp, level: 0.04 },
  { act: 'body', part: pulse, instrument: INSTRUMENTS.bass, level: 0.075 },
  { act: 'return', part: song, instrument: INSTRUMENTS.voice, level: 0.02 },
  { act: 'free', part: chimes, instrument: INSTRUMENTS.bell, level: 0.035 },
];
