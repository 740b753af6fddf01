// Marks what scrolls while it has more to show, since a touch screen draws no scroll bar.
import { setAttribute } from '../dom.js';

/** For rounding, and for marks that stick out of a row. */
const SLACK_PX = 6;

/** @param {Element} scroller */
function mark(scroller) {
  // Each scrolls one way only, so the other way adds nothing.
  const hidden = scroller.scrollHeight - scroller.clientHeight + scroller.scrollWidth - scroller.clientWidth;
  const side = hidden - scroller.scrollTop - scroller.scrollLeft > SLACK_PX ? 'ahead' : 'behind';
  setAttribute(scroller, 'data-more', hidden > SLACK_PX ? side : undefined);
}

/** @param {Element} scroller */
function watch(scroller) {
  const sizes = new ResizeObserver(() => mark(scroller));
  function observeParts() {
    sizes.disconnect();
    for (const part of [scroller, ...scroller.children]) sizes.observe(part);
  }
  new MutationObserver(observeParts).observe(scroller, { childList: true });
  scroller.addEventListener('scroll', () => mark(scroller), { passive: true });
  // A part that slides into place sticks out while it does.
  scroller.addEventListener('animationend', () => mark(scroller));
  observeParts();
}

/** @param {Element} root */
export function markScrollers(root) {
  for (const scroller of root.querySelectorAll('.scrolls')) watch(scroller);
}

/** Centres a child in its row. `scrollIntoView` would move a host page too. @param {HTMLElement} child */
export function bringIntoRow(child) {
  const row = child.parentElement;
  if (!row?.dataset.more) return;
  const [part, whole] = [child.getBoundingClientRect(), row.getBoundingClientRect()];
  if (part.left < whole.left || part.right > whole.right - part.width) {
    row.scrollLeft += (part.left + part.right - whole.left - whole.right) / 2;
  }
}
