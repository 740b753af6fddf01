// What the notes are played on. An instrument is a few sine waves under one envelope.

/** @typedef {{ ratio: number, level: number, length?: number }} Overtone As shares of the note's own. */
/**
 * @typedef {object} Instrument
 * @property {Overtone[]} overtones The longest comes first. High ones that die early make it sound struck,
 *   and a close pair makes it shimmer.
 * @property {number} attack Seconds to full level.
 * @property {number} [hold] Seconds at full level.
 * @property {number} release Seconds to fade by 60 dB.
 * @property {{ from: number, seconds: number }} [bend] Slides onto the note, from this share of its pitch.
 * @property {number} reverb How much goes to the reverb.
 */

/** @satisfies {Record<string, Instrument>} */
export const INSTRUMENTS = {
  // A bubble's pitch rises as it nears the surface, and that rise is what sounds like water.
  bubble: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.12, length: 0.4 },
    ],
    attack: 0.006,
    release: 0.3,
    bend: { from: 0.55, seconds: 0.035 },
    reverb: 0.45,
  },
  sip: {
    overtones: [{ ratio: 1, level: 1 }],
    attack: 0.008,
    release: 0.12,
    bend: { from: 0.7, seconds: 0.025 },
    reverb: 0.3,
  },
  drain: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.15, length: 0.5 },
    ],
    attack: 0.008,
    release: 0.24,
    bend: { from: 1.6, seconds: 0.06 },
    reverb: 0.25,
  },
  wood: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.3, length: 0.6 },
      { ratio: 3.9, level: 0.14, length: 0.25 },
    ],
    attack: 0.003,
    release: 0.2,
    reverb: 0.12,
  },
  kalimba: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.16, length: 0.5 },
      { ratio: 5.95, level: 0.09, length: 0.1 },
    ],
    attack: 0.004,
    release: 1.8,
    reverb: 0.7,
  },
  harp: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.35, length: 0.6 },
      { ratio: 3, level: 0.14, length: 0.35 },
    ],
    attack: 0.008,
    release: 1.5,
    reverb: 0.9,
  },
  glass: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2.76, level: 0.1, length: 0.25 },
    ],
    attack: 0.012,
    release: 1.1,
    reverb: 1,
  },
  bell: {
    overtones: [
      { ratio: 1, level: 0.8 },
      { ratio: 1.003, level: 0.25 },
      { ratio: 2, level: 0.3, length: 0.55 },
      { ratio: 4.02, level: 0.09, length: 0.22 },
    ],
    attack: 0.004,
    release: 3.6,
    reverb: 1.1,
  },
  // The upper overtones let a small speaker, which cannot play the lowest, still suggest it.
  heart: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.45, length: 0.7 },
      { ratio: 3, level: 0.22, length: 0.5 },
      { ratio: 4, level: 0.1, length: 0.35 },
    ],
    attack: 0.014,
    release: 0.55,
    bend: { from: 1.5, seconds: 0.05 },
    reverb: 0.2,
  },
  bass: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.4, length: 0.7 },
      { ratio: 3, level: 0.14, length: 0.5 },
    ],
    attack: 0.03,
    release: 2.2,
    reverb: 0.15,
  },
  sink: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.2 },
    ],
    attack: 0.22,
    release: 1.5,
    bend: { from: 2, seconds: 0.45 },
    reverb: 1,
  },
  float: {
    overtones: [
      { ratio: 1, level: 1 },
      { ratio: 2, level: 0.2 },
    ],
    attack: 0.22,
    release: 1.5,
    bend: { from: 0.5, seconds: 0.45 },
    reverb: 1,
  },
  swell: {
    overtones: [
      { ratio: 1, level: 0.8 },
      { ratio: 1.005, level: 0.3 },
      { ratio: 2, level: 0.25 },
      { ratio: 3, level: 0.08, length: 0.6 },
    ],
    attack: 0.9,
    hold: 0.3,
    release: 4.5,
    reverb: 1.1,
  },
  pad: {
    overtones: [
      { ratio: 1, level: 0.8 },
      { ratio: 1.004, level: 0.25 },
      { ratio: 2.002, level: 0.26 },
      { ratio: 2.997, level: 0.1, length: 0.7 },
    ],
    attack: 2.6,
    hold: 3.6,
    release: 7,
    reverb: 0.9,
  },
  voice: {
    overtones: [
      { ratio: 1, level: 0.8 },
      { ratio: 1.006, level: 0.2 },
      { ratio: 2, level: 0.3 },
      { ratio: 3, level: 0.12, length: 0.7 },
    ],
    attack: 0.8,
    hold: 1.3,
    release: 3.5,
    bend: { from: 0.985, seconds: 0.5 },
    reverb: 1.3,
  },
};
