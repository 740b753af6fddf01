// The sound of each event. Adding a sound is adding a row.
import { INSTRUMENTS } from './instruments.js';

/**
 * @typedef {object} Phrase Notes on one instrument.
 * @property {import('./instruments.js').Instrument} on
 * @property {number[]} degrees Of the pentatonic scale: 0 is D4, and 5 is an octave above it.
 * @property {number} level Of each note.
 * @property {number} [every] Seconds between notes. Without it they are a chord.
 * @property {number} [after] Seconds before the first.
 */
/**
 * @typedef {object} Effect
 * @property {Phrase[]} phrases
 * @property {number} gap The fewest seconds between two plays.
 * @property {number} [vary] Each play is shifted at random by up to this many degrees.
 * @property {boolean} [crowd] Cells make it, perhaps thousands a second. It is pitched by their size, and
 *   softens as they multiply.
 */

const { bass, bell, bubble, drain, float, glass, harp, heart, kalimba, sink, sip, swell, wood } = INSTRUMENTS;

/** @type {Record<string, Effect>} */
export const EFFECTS = {
  divide: {
    crowd: true,
    gap: 0.11,
    vary: 2,
    phrases: [
      { on: bubble, degrees: [0], level: 0.24 },
      { on: bubble, degrees: [2], level: 0.11, after: 0.075 },
    ],
  },
  feed: { crowd: true, gap: 0.2, vary: 2, phrases: [{ on: sip, degrees: [3], level: 0.065 }] },
  deliver: { crowd: true, gap: 0.26, vary: 2, phrases: [{ on: kalimba, degrees: [0], level: 0.08 }] },
  convert: {
    crowd: true,
    gap: 0.45,
    vary: 1,
    phrases: [{ on: glass, degrees: [2, 4], every: 0.06, level: 0.04 }],
  },
  fill: { crowd: true, gap: 0.12, vary: 1, phrases: [{ on: wood, degrees: [-1], level: 0.12 }] },
  swallow: {
    crowd: true,
    gap: 0.22,
    vary: 1,
    phrases: [
      { on: drain, degrees: [-1], level: 0.11 },
      { on: bubble, degrees: [-4], level: 0.09, after: 0.07 },
    ],
  },
  grind: {
    crowd: true,
    gap: 0.35,
    vary: 1,
    phrases: [{ on: wood, degrees: [-6, -4, -7, -5, -6], every: 0.035, level: 0.055 }],
  },

  click: { gap: 0.04, phrases: [{ on: wood, degrees: [8], level: 0.09 }] },
  refuse: { gap: 0.3, phrases: [{ on: wood, degrees: [-1, -3], every: 0.11, level: 0.2 }] },
  draw: { gap: 0.2, vary: 1, phrases: [{ on: bubble, degrees: [2, 3, 5, 7], every: 0.055, level: 0.11 }] },
  erase: { gap: 0.15, vary: 1, phrases: [{ on: drain, degrees: [4, 2, 0], every: 0.06, level: 0.12 }] },
  plant: {
    gap: 0.15,
    phrases: [
      { on: drain, degrees: [-5], level: 0.25 },
      { on: kalimba, degrees: [0, 3], every: 0.09, after: 0.05, level: 0.1 },
    ],
  },
  buy: {
    gap: 0.15,
    phrases: [
      { on: harp, degrees: [0, 3, 5, 7], every: 0.06, level: 0.09 },
      { on: glass, degrees: [10], after: 0.24, level: 0.07 },
    ],
  },

  paint: { gap: 0.07, vary: 2, phrases: [{ on: bubble, degrees: [5], level: 0.1 }] },
  better: { gap: 0.4, phrases: [{ on: kalimba, degrees: [5, 7, 10], every: 0.08, level: 0.09 }] },
  worse: { gap: 0.4, phrases: [{ on: kalimba, degrees: [2, 0], every: 0.1, level: 0.06 }] },

  wake: {
    gap: 1,
    phrases: [
      { on: bubble, degrees: [-3, -1, 0, 2, 3, 5], every: 0.08, level: 0.1 },
      { on: float, degrees: [3, 7], after: 0.3, level: 0.09 },
      { on: bell, degrees: [10], after: 0.8, level: 0.06 },
    ],
  },
  windfall: {
    gap: 0.4,
    vary: 1,
    phrases: [{ on: glass, degrees: [7, 9, 8, 11, 10, 13], every: 0.05, level: 0.065 }],
  },
  scatter: {
    gap: 1.5,
    vary: 2,
    phrases: [{ on: drain, degrees: [8, 5, 7, 3, 4, 1], every: 0.04, level: 0.05 }],
  },
  discover: {
    gap: 0.5,
    phrases: [
      { on: kalimba, degrees: [4, 7, 6], every: 0.13, level: 0.11 },
      { on: glass, degrees: [9], after: 0.45, level: 0.08 },
    ],
  },
  dive: {
    gap: 0.4,
    phrases: [
      { on: sink, degrees: [-5, -2], level: 0.1 },
      { on: bubble, degrees: [5, 2, 0], every: 0.1, level: 0.05 },
    ],
  },
  rise: {
    gap: 0.4,
    phrases: [
      { on: float, degrees: [0, 3], level: 0.08 },
      { on: bubble, degrees: [3, 5, 8], every: 0.1, level: 0.04 },
    ],
  },
  heartbeat: {
    gap: 0.4,
    phrases: [
      { on: heart, degrees: [-10], level: 0.28 },
      { on: heart, degrees: [-7], after: 0.22, level: 0.17 },
    ],
  },

  goal: {
    gap: 0.6,
    phrases: [
      { on: bell, degrees: [3, 5], every: 0.15, level: 0.12 },
      { on: harp, degrees: [-5, 2], after: 0.15, level: 0.07 },
    ],
  },
  achievement: {
    gap: 1,
    phrases: [
      { on: kalimba, degrees: [5, 7, 8], every: 0.1, level: 0.11 },
      { on: bell, degrees: [7, 10], after: 0.36, level: 0.08 },
    ],
  },
  milestone: {
    gap: 2,
    phrases: [
      { on: swell, degrees: [-5, -2, 2], level: 0.06 },
      { on: bell, degrees: [0, 3, 6, 7], every: 0.24, level: 0.1 },
    ],
  },
  enclose: {
    gap: 3,
    phrases: [
      { on: swell, degrees: [-10, -5, -2, 1, 2], every: 0.15, level: 0.075 },
      { on: harp, degrees: [0, 1, 2, 3, 4, 5, 6, 7, 8], every: 0.15, level: 0.07 },
      { on: bubble, degrees: [-5], after: 1.5, level: 0.28 },
      { on: bell, degrees: [5, 10], after: 1.5, level: 0.09 },
    ],
  },
  finale: {
    gap: 10,
    phrases: [
      { on: bass, degrees: [-10, -7, -10], every: 2.4, level: 0.2 },
      { on: swell, degrees: [-5, -2, 0, 2, -2, 1, 3, 0, 2, 5], every: 0.5, level: 0.08 },
      { on: harp, degrees: [0, 2, 3, 5, 3, 5, 7, 8, 6, 8, 9, 11], every: 0.3, after: 1.2, level: 0.08 },
      { on: bell, degrees: [5, 8, 10, 12], every: 0.12, after: 4.8, level: 0.09 },
    ],
  },
};
