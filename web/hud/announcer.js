// Tells screen readers what the screen shows only for a moment, or far from the focus.
import { element } from '../dom.js';

const KEPT_LINES = 4;

export const announcer = element('div', {
  id: 'announcer',
  class: 'unseen',
  role: 'log',
  'aria-live': 'polite',
});

/** @param {(string | null | undefined)[]} sentences */
export function announce(...sentences) {
  announcer.append(element('p', {}, sentences.filter(Boolean).join(' — ')));
  if (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild?.remove();
}
