// When ticks are dear, catching up makes each frame slower and so the next one longer. Slow motion at a
// steady frame rate plays better.

const BUDGET_MS = 20;
const SHORTEST_STEP_MS = 1000 / 60;
const MEMORY = 0.9;

export function createPacer() {
  // Fading sums, whose ratio is the cost of a millisecond of play.
  let playedMs = 0;
  let spentMs = 0;
  return {
    /** How much of a frame's time to play. @param {number} ms */
    allow(ms) {
      const affordable = spentMs > 0 ? (BUDGET_MS * playedMs) / spentMs : ms;
      const allowed = Math.min(ms, Math.max(SHORTEST_STEP_MS, affordable));
      playedMs = MEMORY * playedMs + allowed;
      return allowed;
    },

    /** @param {number} simulationMs What playing that took. */
    record(simulationMs) {
      spentMs = MEMORY * spentMs + simulationMs;
    },
  };
}
