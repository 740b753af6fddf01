// Gives up resolution, and then effects, to hold the frame rate. The rules never see any of it.

/** From best to cheapest. `effects` is the engine's `quality`. */
export const LADDER = [
  { resolution: 1, effects: 3 },
  { resolution: 0.85, effects: 3 },
  { resolution: 0.7, effects: 3 },
  { resolution: 0.7, effects: 2 },
  { resolution: 0.6, effects: 1 },
  { resolution: 0.5, effects: 0 },
];

/** The rung of each setting, if it is fixed. @type {Record<string, number | undefined>} */
export const RUNGS = { auto: undefined, high: 0, medium: 3, low: LADDER.length - 1 };

const WINDOW_MS = 1000;
const FEWEST_FRAMES = 5;
const SLOW_MS = 20;
const FIRST_PATIENCE_WINDOWS = 8;
const LONGEST_PATIENCE_WINDOWS = 256;

/** Watches frame times, and picks a rung of the ladder. */
export function createGovernor() {
  /** @type {number[]} */
  let frames = [];
  let elapsedMs = 0;
  let simulatedMs = 0;
  let rung = 0;
  let slowMs = SLOW_MS;
  let topMs = 0;
  let calmWindows = 0;
  let patience = FIRST_PATIENCE_WINDOWS;
  let onTrial = false;

  /** @param {number} frameMs */
  function descend(frameMs) {
    if (rung === 0) topMs = frameMs;
    if (onTrial) patience = Math.min(2 * patience, LONGEST_PATIENCE_WINDOWS);
    calmWindows = 0;
    if (rung < LADDER.length - 1) {
      rung++;
    } else if (Math.abs(frameMs / topMs - 1) < 0.1) {
      // Nothing helped, so the screen or a battery saver sets this pace.
      slowMs = 1.2 * topMs;
      rung = 0;
    }
  }

  /** @param {number} frameMs @param {number} simulationMs */
  function judge(frameMs, simulationMs) {
    const before = rung;
    if (frameMs < SLOW_MS) slowMs = SLOW_MS;
    if (frameMs > slowMs) {
      // A cheaper picture cannot help a frame that the simulation fills.
      if (simulationMs < 0.7 * frameMs) descend(frameMs);
    } else if (rung > 0 && ++calmWindows >= patience) {
      calmWindows = 0;
      rung--;
    }
    onTrial = rung < before;
  }

  return {
    rung: () => rung,

    /** @param {number} frameMs @param {number} simulationMs The part of it that the rules took. */
    record(frameMs, simulationMs) {
      frames.push(frameMs);
      elapsedMs += frameMs;
      simulatedMs += simulationMs;
      if (elapsedMs < WINDOW_MS || frames.length < FEWEST_FRAMES) return;
      // The slowest frame is left out, so that one hitch costs nothing.
      judge((elapsedMs - Math.max(...frames)) / (frames.length - 1), simulatedMs / frames.length);
      frames = [];
      elapsedMs = simulatedMs = 0;
    },
  };
}
