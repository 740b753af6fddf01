// When ticks are dear, catching up makes each frame slower and so the next one longer. Slow motion at a
// steady frame rate plays better. A little time is still owed, for frames with room to make up a late one.

const BUDGET_MS = 20;
const SHORTEST_STEP_MS = 1000 / 60;
const MOST_OWED_MS = 100;
const MEMORY = 0.9;

export function createPacer() {
  // Fading sums, whose ratio is the cost of a millisecond of play.
  let playedMs = 0;
  let spentMs = 0;
  let owedMs = 0;
  return {
    /** How much time to play in a frame of this length. @param {number} ms */
    allow(ms) {
      const affordable = spentMs > 0 ? (BUDGET_MS * playedMs) / spentMs : ms;
      const allowed = Math.min(ms + owedMs, Math.max(SHORTEST_STEP_MS, affordable));
      owedMs = Math.min(ms + owedMs - allowed, MOST_OWED_MS);
      playedMs = MEMORY * playedMs + allowed;
      return allowed;
    },

    /** @param {number} simulationMs What playing that took. */
    record(simulationMs) {
      spentMs = MEMORY * spentMs + simulationMs;
    },
  };
}
