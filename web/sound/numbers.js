// The arithmetic that the sounds share: the key, chance, and keeping values in range.

const TONIC_HZ = 293.665; // D4
const PENTATONIC = [0, 2, 4, 7, 9];

/** @param {number} semitones above D4 */
export const semitoneHz = (semitones) => TONIC_HZ * 2 ** (semitones / 12);

/**
 * A note of D major pentatonic, in which any two notes agree. 0 is D4, and 5 degrees make an octave.
 * @param {number} degree
 */
export function degreeHz(degree) {
  const whole = Math.round(degree);
  const octave = Math.floor(whole / PENTATONIC.length);
  return semitoneHz(12 * octave + PENTATONIC[whole - octave * PENTATONIC.length]);
}

/**
 * Web Audio throws on NaN, so a missing or NaN value counts as 0.
 * @param {number | undefined} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value || 0));

/** @typedef {(low?: number, high?: number) => number} Random Between 0 and 1, unless told otherwise. */

/**
 * A xorshift stream. With one seed, two renders differ only by what was changed between them.
 * @param {number} seed
 * @returns {Random}
 */
export function createRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (low = 0, high = 1) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + ((high - low) * (state >>> 0)) / 2 ** 32;
  };
}
