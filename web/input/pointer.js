// Passes mouse, pen, touch and wheel on to the engine, which knows the gestures.
import { settings } from '../settings.js';

const LINE_PX = 100 / 3; // a wheel's notch is three lines, or 100 px
const PINCH_GAIN = 6; // a trackpad's pinch arrives as a wheel with Control held, in far smaller steps

/** @param {WheelEvent} event */
function wheelPx(event) {
  // Firefox reports lines only to a page that asks for the mode first.
  const unit = [1, LINE_PX, innerHeight][event.deltaMode];
  const isPinch = event.ctrlKey && unit === 1 && Math.abs(event.deltaY) < 50;
  return event.deltaY * unit * (isPinch ? PINCH_GAIN : 1);
}

/** The panel or card under the wheel, if any. @param {WheelEvent} event */
function scrollerUnder({ target }) {
  return target instanceof Element ? target.closest('textarea, .scrolls, #panel') : null;
}

/** @param {Element} scroller @param {number} deltaY */
function canScroll({ scrollTop, scrollHeight, clientHeight }, deltaY) {
  return deltaY < 0 ? scrollTop > 0 : deltaY > 0 && scrollTop + clientHeight < scrollHeight - 1;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(message: Record<string, unknown>) => void} send
 */
export function listenToPointer(canvas, send) {
  /** @param {string} phase @param {PointerEvent} event */
  function pass(phase, event) {
    send({
      type: 'pointer',
      phase,
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      button: Math.max(0, event.button),
      touch: Number(event.pointerType === 'touch'),
    });
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pass('down', event);
  });
  canvas.addEventListener('pointermove', (event) => pass('move', event));
  canvas.addEventListener('pointerup', (event) => pass('up', event));
  canvas.addEventListener('pointercancel', (event) => pass('cancel', event));
  canvas.addEventListener('pointerleave', (event) => pass('leave', event));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('mousedown', (event) => {
    // Cancelling stops a middle button's scrolling, but also denies a frame its focus.
    event.preventDefault();
    window.focus();
    canvas.focus({ preventScroll: true });
  });

  /** Whatever the game does not scroll is cancelled, or a host page would take it. @param {WheelEvent} event */
  function onWheel(event) {
    const delta = wheelPx(event) * settings.wheelSensitivity;
    const scroller = scrollerUnder(event);
    if (!scroller || event.ctrlKey || !canScroll(scroller, delta)) event.preventDefault();
    if (!scroller) send({ type: 'wheel', x: event.clientX, y: event.clientY, delta });
  }
  addEventListener('wheel', onWheel, { passive: false });
  listenToSafariPinch(send);
}

/** Safari reports a trackpad's pinch as a gesture of its own. @param {(message: Record<string, unknown>) => void} send */
function listenToSafariPinch(send) {
  let previousScale = 1;
  for (const type of ['gesturestart', 'gesturechange']) {
    addEventListener(type, (event) => {
      event.preventDefault();
      const { scale, clientX: x, clientY: y } = /** @type {MouseEvent & { scale: number }} */ (event);
      // On a touch screen, the same pinch also arrives as two pointers.
      if (type === 'gesturechange' && navigator.maxTouchPoints === 0) {
        send({ type: 'wheel', x, y, delta: -100 * PINCH_GAIN * Math.log(scale / previousScale) });
      }
      previousScale = scale;
    });
  }
}
