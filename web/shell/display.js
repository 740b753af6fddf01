// Keeps the canvas's drawing buffer in step with its size on screen, and survives the loss of its context.
import { dropCurtain, raiseCurtain } from './curtain.js';
import { hasStopped } from './trap.js';

/** @typedef {import('../engine.js').Engine} Engine */

/** Every GPU that runs WebGL2 in practice can draw to a target this wide. */
const LARGEST_BUFFER_PX = 4096;

/** A browser that restores a lost context at all mostly does so sooner. */
const RESTORING_MS = 1000;

/** @param {HTMLCanvasElement} canvas @param {Engine} engine @param {() => void} wake */
function survivePictureLoss(canvas, engine, wake) {
  let timer = 0;
  let hasGivenUp = false;
  function giveUp() {
    if (hasStopped()) return;
    hasGivenUp = true;
    engine.send({ type: 'pause', on: true });
    dropCurtain(
      'The browser has stopped drawing the game, so it is paused. Reloading brings the picture back.',
      [{ label: 'Reload', run: () => location.reload() }],
    );
  }
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // or the browser never restores it
    engine.contextChanged(false);
    canvas.style.opacity = '0'; // a lost canvas is drawn white
    timer = setTimeout(giveUp, RESTORING_MS);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    clearTimeout(timer);
    engine.contextChanged(true);
    canvas.style.opacity = '';
    if (hasGivenUp) raiseCurtain(true);
    hasGivenUp = false;
    wake();
  });
}

/**
 * Sizes the drawing buffer. Once there is a context, a new size waits for the GPU's process to finish its work.
 * @param {HTMLCanvasElement} canvas @param {number} resolution A share of the screen's own pixels, along each side.
 */
export function fitBuffer(canvas, resolution) {
  const box = canvas.getBoundingClientRect();
  const width = Math.max(1, box.width);
  const height = Math.max(1, box.height);
  const ratio = Math.min(devicePixelRatio * resolution, LARGEST_BUFFER_PX / Math.max(width, height));
  const bufferWidth = Math.max(1, Math.round(width * ratio));
  const bufferHeight = Math.max(1, Math.round(height * ratio));
  if (canvas.width !== bufferWidth) canvas.width = bufferWidth;
  if (canvas.height !== bufferHeight) canvas.height = bufferHeight;
  return { width, height, bufferWidth, bufferHeight };
}

/** @param {HTMLCanvasElement} canvas @param {Engine} engine @param {() => void} wake */
export function createDisplay(canvas, engine, wake) {
  let resolution = 1;
  let stale = true;
  let fittedRatio = 0;

  function refit() {
    stale = true;
    wake();
  }

  function watchPixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchPixelRatio, { once: true });
    refit();
  }

  new ResizeObserver(refit).observe(canvas);
  watchPixelRatio();
  survivePictureLoss(canvas, engine, wake);

  return {
    /** Resizing clears the canvas, so it waits for this call, just before a frame is drawn. */
    fit() {
      if (!stale && fittedRatio === devicePixelRatio) return;
      stale = false;
      fittedRatio = devicePixelRatio;
      engine.send({ type: 'resize', ...fitBuffer(canvas, resolution) });
    },

    /** @param {number} share Of the screen's own pixels, along each side. */
    setResolution(share) {
      resolution = share;
      refit();
    },
  };
}
