// The one bubble that explains a control: on hover, on focus, on a long press, or when it refuses.
import { clamp, element, setPlace } from '../dom.js';
import { isTouching } from '../input/device.js';
import { announce } from './announcer.js';

/** @typedef {import('../dom.js').Child} Child */
/** @typedef {{ title: string, text?: Child, extra?: Child, keys?: string }} Tip */

const HOVER_MS = 300;
const LONG_PRESS_MS = 450;
const LINGER_MS = 3500;
const GAP_PX = 8;

export const tooltip = element('div', { id: 'tooltip', role: 'tooltip', hidden: true });

/** @type {HTMLElement | undefined} */
let owner;
let timer = 0;

/** Says whether there was one to hide. */
export function hideTooltip() {
  const wasShown = !tooltip.hidden;
  clearTimeout(timer);
  owner?.removeAttribute('aria-describedby');
  owner = undefined;
  tooltip.hidden = true;
  return wasShown;
}

/** @param {() => void} run @param {number} ms */
function later(run, ms) {
  clearTimeout(timer);
  timer = setTimeout(run, ms);
}

/** @param {HTMLElement} anchor @param {string} tone @param {Child[]} content */
function show(anchor, tone, ...content) {
  hideTooltip();
  const box = anchor.getBoundingClientRect();
  if (box.width === 0) return;
  owner = anchor;
  anchor.setAttribute('aria-describedby', tooltip.id);
  tooltip.replaceChildren(element('div', {}, ...content));
  tooltip.className = tone;
  tooltip.hidden = false;
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const x = clamp(box.left + (box.width - width) / 2, GAP_PX, innerWidth - width - GAP_PX);
  const y = box.top > innerHeight / 2 ? box.top - height - GAP_PX : box.bottom + GAP_PX;
  setPlace(tooltip, Math.round(x), Math.round(y));
}

/** @param {HTMLElement} anchor @param {Tip} tip */
function showTip(anchor, { title, text, extra, keys }) {
  const heading = element('strong', {}, title, keys && !isTouching() ? element('kbd', {}, keys) : null);
  show(anchor, '', heading, text && element('p', {}, text), extra);
}

/** @param {HTMLElement} anchor @param {string} reason */
export function showRefusal(anchor, reason) {
  show(anchor, 'refusal', reason);
  later(hideTooltip, LINGER_MS);
  announce(reason);
}

/** @template {HTMLElement} Anchor @param {Anchor} anchor @param {() => Tip} describe */
export function withTooltip(anchor, describe) {
  let longPressed = false;
  const reveal = () => showTip(anchor, describe());
  const dismiss = () => (owner === anchor || !owner) && hideTooltip();

  anchor.addEventListener('pointerenter', (event) => {
    longPressed = false;
    if (event.pointerType !== 'touch') return later(reveal, HOVER_MS);
    later(() => {
      longPressed = true;
      reveal();
    }, LONG_PRESS_MS);
  });
  anchor.addEventListener('pointerleave', () => (longPressed ? later(hideTooltip, LINGER_MS) : dismiss()));
  anchor.addEventListener('focus', () => anchor.matches(':focus-visible') && reveal());
  anchor.addEventListener('blur', () => tooltip.className !== 'refusal' && !longPressed && dismiss());
  anchor.addEventListener(
    'click',
    (event) => {
      // A long press asks what the control does, without doing it.
      if (longPressed && event.detail > 0) event.stopImmediatePropagation();
      else dismiss();
    },
    { capture: true },
  );
  return anchor;
}
