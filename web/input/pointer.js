// Decides which presses of a mouse, a pen or a finger are for the water, and passes them on to the engine,
// which knows the gestures.
import { guardClicks } from './clicks.js';

/** @typedef {import('./presses.js').Pointer} Pointer */

const SECONDARY = 2;
const PEN_ERASER = 5;
/** The bit of `buttons` for each `button` that pans. @type {Record<number, number | undefined>} */
const PANNING_BITS = { 1: 4, [SECONDARY]: 2 };
/** For this long after a pen has hovered, a touch may be the hand that holds it. */
const PEN_NEAR_MS = 400;
/** A finger that has gone this far is drawing, and one that then lands on a control means that control. */
const STROKE_PX = 30;
/** Where the browser's own menu is of use. */
const HAS_MENU = 'input[type=text], textarea, a, img';

/** @param {Event} event @param {string} selector */
const isOn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/** @param {PointerEvent} event @returns {Pointer} */
function pointerOf(event) {
  const erases = event.button === PEN_ERASER;
  // Control makes a Mac's click the secondary one.
  const button = event.ctrlKey && event.pointerType === 'mouse' ? SECONDARY : Math.max(0, event.button);
  return {
    id: event.pointerId,
    x: event.clientX,
    y: event.clientY,
    button: erases ? 0 : button,
    touch: Number(event.pointerType === 'touch'),
    erases: Number(erases),
  };
}

/** @param {HTMLCanvasElement} canvas @param {import('./presses.js').Presses} presses */
export function listenToPointer(canvas, { held, pass, cancelAll }) {
  const clicks = guardClicks(canvas);
  /** Every finger that is down, the interface's too. @type {Map<number, Pointer & { onPanel: boolean }>} */
  const fingers = new Map();
  let penHoveredAt = Number.NEGATIVE_INFINITY;
  let lastPressWasWaters = false;

  /** @param {Pointer} pointer */
  function isDrawing({ id, x, y }) {
    const start = held.get(id);
    return start && Math.hypot(x - start.x, y - start.y) > STROKE_PX;
  }

  /** Two fingers are a pinch whatever they lie on, unless both are in the panel. */
  function joinPinch() {
    const pair = [...fingers.values()];
    if (pair.length !== 2 || pair.every((finger) => finger.onPanel) || pair.some(isDrawing)) return;
    for (const { onPanel, ...finger } of pair) if (!held.has(finger.id)) pass('down', finger);
    clicks.spoil();
  }

  /** A lone touch that a pen follows was the hand that holds it. @param {PointerEvent} event */
  function dropPalm({ pointerType }) {
    const [only, other] = held.values();
    if (pointerType === 'pen' && only?.touch && !other) pass('cancel', only);
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    const pointer = pointerOf(event);
    dropPalm(event);
    const onWater = event.target === canvas;
    const isEcho = clicks.isEcho(event) && pointer.button === 0;
    if (isOn(event, '#design-bench')) return; // which has gestures of its own
    const pans = event.button in PANNING_BITS && isOn(event, '#hud') && !isOn(event, `#panel, ${HAS_MENU}`);
    // The side buttons of a mouse are the browser's Back and Forward.
    lastPressWasWaters = (onWater || pans) && !isEcho && (pointer.button ?? 0) <= SECONDARY;
    if (pointer.touch && [...held.values()].some((other) => !other.touch)) return clicks.spoil();
    if (lastPressWasWaters) {
      if (event.isTrusted) canvas.setPointerCapture(pointer.id);
      const resting = pointer.touch && event.timeStamp - penHoveredAt < PEN_NEAR_MS;
      pass('down', { ...pointer, resting: Number(resting) });
    }
    if (!pointer.touch || isOn(event, '[type=range]')) return;
    // The first of a new touch: any others were lifted unseen.
    if (event.isPrimary) fingers.clear();
    fingers.set(pointer.id, { ...pointer, onPanel: isOn(event, '#panel') });
    joinPinch();
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const pointer = pointerOf(event);
    Object.assign(fingers.get(pointer.id) ?? {}, pointer);
    dropPalm(event);
    if (event.pointerType === 'pen' && event.buttons === 0) penHoveredAt = event.timeStamp;
    if (!held.has(pointer.id)) return event.target === canvas && pass('move', pointer);
    if (event.isTrusted && event.buttons === 0) return pass('cancel', pointer); // its release was lost
    // A second button arrives as a move.
    pass(event.buttons & (PANNING_BITS[event.button] ?? 0) ? 'down' : 'move', pointer);
  }

  /** @param {PointerEvent} event */
  function onEnd(event) {
    fingers.delete(event.pointerId);
    if (held.has(event.pointerId)) pass(event.type === 'pointerup' ? 'up' : 'cancel', pointerOf(event));
  }

  addEventListener('pointerdown', onDown, { capture: true });
  addEventListener('pointermove', onMove, { capture: true });
  addEventListener('pointerup', onEnd, { capture: true });
  addEventListener('pointercancel', onEnd, { capture: true });
  canvas.addEventListener('pointerleave', (event) => pass('leave', pointerOf(event)));
  // Or a control under one finger would let the browser take the pinch for a scroll.
  addEventListener('touchmove', (event) => held.size > 1 && event.cancelable && event.preventDefault(), {
    passive: false,
  });

  // Windows opens the menu where a right drag ends, and the others where it begins.
  addEventListener('contextmenu', (event) => {
    if (lastPressWasWaters || !isOn(event, HAS_MENU)) event.preventDefault();
  });
  addEventListener('keydown', () => {
    lastPressWasWaters = false;
  });

  canvas.addEventListener('mousedown', (event) => {
    if (event.button === 0 && clicks.isSlowEcho(event)) cancelAll();
    // Cancelling stops a middle button's scrolling, but also denies a frame its focus.
    event.preventDefault();
    window.focus();
    canvas.focus({ preventScroll: true });
  });
}
