// Painting by mouse, pen and finger. The second button erases; the wheel and two fingers zoom and pan.
import { siteNear, sitesAlong } from './lattice.js';

/** @typedef {import('./lattice.js').Point} Point */

const [MIDDLE, SECONDARY, PEN_ERASER] = [1, 2, 5];
const NOTCH_ZOOM = 1.2;

/** @param {Point[]} points */
function spreadOf([first, second = first]) {
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, gap: Math.hypot(first.x - second.x, first.y - second.y) || 1 };
}

/**
 * @param {import('./board.js').Board} board @param {import('./sketch.js').Sketch} sketch
 * @param {(refusal?: string) => void} onInput
 */
export function listenToPointing(board, sketch, onInput) {
  const { node, lens } = board;
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  const down = new Map();

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = node.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.isPrimary) down.clear(); // any others were lifted unseen
    down.set(event.pointerId, pixelOf(event));
    if (event.isTrusted) node.setPointerCapture(event.pointerId);
    node.focus({ preventScroll: true });
    if (down.size > 1) {
      sketch.cancel();
      return onInput();
    }
    board.cursor = siteNear(lens.toLattice(pixelOf(event)));
    sketch.release();
    const pans = event.button === MIDDLE || (sketch.tool === 'move' && !sketch.cells.has(board.cursor));
    const erases = event.button === SECONDARY || event.button === PEN_ERASER;
    onInput((!pans && sketch.press(board.cursor, erases ? 'eraser' : sketch.paint)) || undefined);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const [last, now] = [down.get(event.pointerId), pixelOf(event)];
    if (!last && down.size > 0) return;
    const before = last && spreadOf([...down.values()]);
    if (last) down.set(event.pointerId, now);
    if (before && !sketch.stroke) {
      const after = spreadOf([...down.values()]);
      lens.steer(before.middle, after.middle, after.gap / before.gap);
    } else {
      board.cursor = siteNear(lens.toLattice(now));
      if (last) sketch.drag(sitesAlong(lens.toLattice(last), lens.toLattice(now)));
    }
    onInput();
  }

  /** @param {PointerEvent} event */
  function onEnd(event) {
    if (down.delete(event.pointerId)) sketch.release();
    onInput();
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    // A trackpad's pinch comes in far smaller steps than a wheel's notch.
    const notches = event.deltaMode ? Math.sign(event.deltaY) : event.deltaY / (event.ctrlKey ? 20 : 100);
    const px = pixelOf(event);
    if (!sketch.stroke)
      lens.steer(px, { x: px.x - event.deltaX, y: px.y }, NOTCH_ZOOM ** -Math.max(-2, Math.min(notches, 2)));
    onInput();
  }

  node.addEventListener('pointerdown', onDown);
  node.addEventListener('pointermove', onMove);
  node.addEventListener('pointerup', onEnd);
  node.addEventListener('pointercancel', onEnd);
  node.addEventListener('wheel', onWheel, { passive: true });
  node.addEventListener('pointerleave', ({ pointerType }) => {
    // What a finger last touched stays explained.
    if (pointerType !== 'touch') board.cursor = undefined;
    onInput();
  });
}
