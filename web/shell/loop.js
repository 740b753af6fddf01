// Runs animation frames while there is something to show, and none otherwise.

/** After the last input, a paused game's camera and effects have this long to settle. */
const SETTLE_MS = 1500;
const USUAL_FRAME_MS = 1000 / 60;

/**
 * @param {(ms: number, settling: boolean) => boolean} runFrame Says whether the picture is still moving.
 * @param {(error: unknown) => void} onFault
 */
export function createLoop(runFrame, onFault) {
  let request = 0;
  let wokenAt = 0;
  /** @type {number | undefined} */
  let previous;

  /** @param {number} now */
  function onFrame(now) {
    const ms = previous === undefined ? USUAL_FRAME_MS : Math.max(0, now - previous);
    request = 0;
    // Time spent asleep or hidden is not owed to the game.
    previous = undefined;
    try {
      if (!runFrame(ms, now - wokenAt < SETTLE_MS)) return;
      previous = now;
      schedule();
    } catch (error) {
      onFault(error);
    }
  }

  function schedule() {
    if (!request && !document.hidden) request = requestAnimationFrame(onFrame);
  }

  function sleep() {
    cancelAnimationFrame(request);
    request = 0;
    previous = undefined;
  }

  function wake() {
    wokenAt = performance.now();
    schedule();
  }

  document.addEventListener('visibilitychange', () => (document.hidden ? sleep() : wake()));

  return {
    /** Asks for one more frame. */
    redraw: schedule,
    /** Asks for frames until the effects of an input have settled. */
    wake,
  };
}
