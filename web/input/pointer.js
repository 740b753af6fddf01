// Passes mouse, pen, touch and wheel on to the engine, which knows the gestures.

const LINE_PX = 100 / 3; // a wheel's notch is three lines, or 100 px
const PINCH_GAIN = 6; // a trackpad's pinch arrives as a wheel with Control held, in far smaller steps

/** @param {WheelEvent} event */
function wheelPx(event) {
  // Firefox reports lines only to a page that asks for the mode first.
  const unit = [1, LINE_PX, innerHeight][event.deltaMode];
  const isPinch = event.ctrlKey && unit === 1 && Math.abs(event.deltaY) < 50;
  return event.deltaY * unit * (isPinch ? PINCH_GAIN : 1);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(message: Record<string, unknown>) => void} send
 * @param {() => number} wheelSensitivity
 */
export function listenToPointer(canvas, send, wheelSensitivity) {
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

  addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      send({ type: 'wheel', x: event.clientX, y: event.clientY, delta: wheelPx(event) * wheelSensitivity() });
    },
    { passive: false },
  );
}
