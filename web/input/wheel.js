// Wheels and trackpads: up and down zooms, sideways pans, and a pinch zooms.
import { settings } from '../settings.js';

const LINE_PX = 100 / 3; // a wheel's notch is three lines, or 100 px
const PINCH_GAIN = 6; // a trackpad's pinch arrives as a wheel with Control held, in far smaller steps
const SWIPE_MEMORY_MS = 120;

/** In pixels. @param {WheelEvent} event */
function scrollOf(event) {
  // Firefox reports lines only to a page that asks for the mode first.
  const unit = [1, LINE_PX, innerHeight][event.deltaMode];
  const isPinch = event.ctrlKey && unit === 1 && Math.abs(event.deltaY) < 50;
  const [x, y] = [event.deltaX * unit, event.deltaY * unit * (isPinch ? PINCH_GAIN : 1)];
  // Shift turns a wheel sideways, which only some systems do for us.
  return event.shiftKey && !event.ctrlKey && x === 0 ? { x: y, y: 0 } : { x, y };
}

/** No swipe is straight, so it is judged by its last moments and not event by event. */
function createSwipe() {
  const recent = { x: 0, y: 0, at: 0 };
  return (/** @type {{ x: number, y: number }} */ { x, y }, /** @type {number} */ at) => {
    const kept = Math.exp((recent.at - at) / SWIPE_MEMORY_MS);
    Object.assign(recent, { x: kept * recent.x + Math.abs(x), y: kept * recent.y + Math.abs(y), at });
    return x !== 0 && (y === 0 || recent.x > recent.y);
  };
}

/** @param {Element} scroller @param {{ x: number, y: number }} scroll */
function canScroll(
  { scrollTop, scrollHeight, clientHeight, scrollLeft, scrollWidth, clientWidth },
  { x, y },
) {
  const [step, done, room] =
    Math.abs(x) > Math.abs(y)
      ? [x, scrollLeft, scrollWidth - clientWidth]
      : [y, scrollTop, scrollHeight - clientHeight];
  return step < 0 ? done > 0 : step > 0 && done < room - 1;
}

/** Safari reports a trackpad's pinch as a gesture of its own. @param {import('./presses.js').Send} send */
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

/** @param {import('./presses.js').Send} send */
export function listenToWheel(send) {
  const isSideways = createSwipe();

  /** Whatever the game does not scroll is cancelled, or a host page would take it. @param {WheelEvent} event */
  function onWheel(event) {
    const scroll = scrollOf(event);
    const under = event.target instanceof Element && !event.ctrlKey ? event.target : null;
    const scroller = under?.closest('textarea, .scrolls, #panel');
    if (!scroller || !canScroll(scroller, scroll)) event.preventDefault();
    // Most mice have no wheel that turns sideways, which is how a tray scrolls.
    if (scroller?.matches('.tray') && event.defaultPrevented) scroller.scrollBy(scroll.y, 0);
    if (scroller) return;
    if (!event.ctrlKey && isSideways(scroll, event.timeStamp)) send({ type: 'slide', ...scroll });
    else
      send({
        type: 'wheel',
        x: event.clientX,
        y: event.clientY,
        delta: scroll.y * settings.wheelSensitivity,
      });
  }

  addEventListener('wheel', onWheel, { passive: false });
  listenToSafariPinch(send);
}
