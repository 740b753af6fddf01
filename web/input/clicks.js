// A click belongs to whatever it was aimed at. When the first of a double click changes the screen, the second
// must not land on what has taken its place: neither on the water nor on another control.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 24;
const DOUBLE_TAP_PX = 40;

/** @param {EventTarget | null} target */
function controlAt(target) {
  return target instanceof Element ? target.closest('canvas, button, a, summary, label, input') : null;
}

/** @param {HTMLCanvasElement} canvas */
export function guardClicks(canvas) {
  /** The latest press that counted. @type {{ control: Element | null, x: number, y: number, at: number } | undefined} */
  let latest;
  /** What the press before this one was on, and this one. @type {(Element | null)[]} */
  let pressed = [];
  let spoilt = false;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = controlAt(event.target);
    // A key, a script or a screen reader clicks without a press.
    const wasPressed = event.detail > 0 && latest && event.timeStamp - latest.at < DOUBLE_CLICK_MS;
    if (!wasPressed || control === canvas) return;
    const strayed = pressed[1] === canvas || (event.detail > 1 && pressed[0] !== pressed[1]);
    if (!spoilt && !strayed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('click', onClick, { capture: true });
  addEventListener('pointerup', (event) => latest && Object.assign(latest, { at: event.timeStamp }), true);

  return {
    /** Call it for every press. Says whether it repeats one on the interface. @param {PointerEvent} event */
    isEcho({ target, clientX: x, clientY: y, timeStamp: at, pointerType }) {
      const control = controlAt(target);
      pressed = [latest?.control ?? null, control];
      spoilt = false;
      const reach = pointerType === 'touch' ? DOUBLE_TAP_PX : DOUBLE_CLICK_PX;
      const repeats =
        latest && at - latest.at < DOUBLE_CLICK_MS && Math.hypot(x - latest.x, y - latest.y) < reach;
      if (repeats && control === canvas && latest?.control !== canvas) return true;
      latest = { control, x, y, at };
      return false;
    },

    /** The same by the system's own count, which may allow longer. @param {MouseEvent} mouseDown */
    isSlowEcho: (mouseDown) => mouseDown.detail > 1 && pressed[0] !== canvas,

    /** The press has turned out to be something else, and must click nothing. */
    spoil() {
      spoilt = true;
    },
  };
}
