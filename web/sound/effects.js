// Turns a frame's events into notes, and thins a crowd of them to a patter.
import { EFFECTS } from './effect-table.js';
import { clamp, degreeHz } from './numbers.js';
import { createVoices } from './voices.js';

/**
 * @typedef {object} SoundEvent All the events of one type in one frame.
 * @property {string} type
 * @property {number} [count]
 * @property {number} [size] The cell's radius on screen, in pixels.
 * @property {number} [pan] From -1 at the left to 1 at the right.
 */
/** @typedef {{ shift: number, level: number, pan: number }} Delivery How one play departs from its row. */

// Crowds have voices of their own, so that they never silence the answer to a click.
const CROWD_VOICES = 16;
const OTHER_VOICES = 48;
// A note that starts in the past loses its attack, and clicks.
const LEAD_SECONDS = 0.015;
const RATE_MEMORY_SECONDS = 1;
const TYPICAL_SIZE_PX = 16;
const STEREO_WIDTH = 0.7;

/**
 * Bigger cells sound lower and nearer. A denser crowd is softer, wider and more varied.
 * @param {SoundEvent} event
 * @param {number} rate Events a second.
 * @param {import('./numbers.js').Random} random
 * @returns {Delivery}
 */
function crowdDelivery(event, rate, random) {
  const doublings = Math.log2(clamp(event.size || TYPICAL_SIZE_PX, 2, 200) / TYPICAL_SIZE_PX);
  const density = clamp(Math.log10(rate) / 3, 0, 1);
  return {
    shift: 5 - 1.3 * doublings + density * random(-2, 2),
    level: (1 + 0.12 * doublings) * (1 - 0.58 * density) * random(1 - 0.5 * density, 1),
    pan: density * random(-1, 1),
  };
}

/**
 * @param {BaseAudioContext} context
 * @param {import('./mixer.js').Bus} bus
 * @param {import('./numbers.js').Random} random
 * @returns {(event: SoundEvent) => void}
 */
export function createEffects(context, bus, random) {
  const playCrowd = createVoices(context, bus, CROWD_VOICES);
  const playOther = createVoices(context, bus, OTHER_VOICES);
  const states = new Map(
    Object.entries(EFFECTS).map(([type, effect]) => [type, { effect, rate: 0, lastHeard: 0, quietUntil: 0 }]),
  );

  /**
   * @param {import('./effect-table.js').Effect} effect
   * @param {Delivery} delivery
   */
  function perform({ phrases, crowd }, delivery) {
    const play = crowd ? playCrowd : playOther;
    const start = context.currentTime + LEAD_SECONDS;
    for (const { on, degrees, level, every = 0, after = 0 } of phrases) {
      for (const [i, degree] of degrees.entries()) {
        const spread = degrees.length > 2 ? random(-0.4, 0.4) : 0;
        play({
          instrument: on,
          time: start + after + i * every,
          hz: degreeHz(degree + delivery.shift),
          level: level * delivery.level,
          pan: STEREO_WIDTH * clamp(delivery.pan + spread, -1, 1),
        });
      }
    }
  }

  return (event) => {
    const state = states.get(event.type);
    const count = clamp(event.count ?? 1, 0, 1e6);
    if (!state || count === 0) return;
    const now = context.currentTime;
    state.rate *= Math.exp((state.lastHeard - now) / RATE_MEMORY_SECONDS);
    state.rate += count / RATE_MEMORY_SECONDS;
    state.lastHeard = now;
    if (now < state.quietUntil) return;

    const { crowd, gap, vary = 0 } = state.effect;
    // Uneven gaps make a crowd sound like rain, and not like a motor.
    state.quietUntil = now + gap * (crowd ? random(1, 2.4) : 1);
    const { shift, level, pan } = crowd
      ? crowdDelivery(event, state.rate, random)
      : { shift: 0, level: 1, pan: 0 };
    perform(state.effect, { shift: shift + random(-vary, vary), level, pan: pan + clamp(event.pan, -1, 1) });
  };
}
