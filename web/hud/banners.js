// A banner stays until it is answered or dismissed: for what the player must not miss, such as a failed save.
import { button, element } from '../dom.js';
import { icon } from './icons.js';

export const banners = element('div', { id: 'banners' });

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} key */
export function hideBanner(key) {
  shown.get(key)?.remove();
  shown.delete(key);
}

/**
 * Replaces any banner with the same key. A choice leaves it up, until `hideBanner`.
 * @param {{ key: string, text: string, choices?: import('../shell/curtain.js').Choice[] }} banner
 */
export function showBanner({ key, text, choices = [] }) {
  hideBanner(key);
  const node = element(
    'div',
    { class: 'banner surface', 'data-key': key },
    element('p', { role: 'alert' }, text),
    element('div', { class: 'row' }, ...choices.map(({ label, run }) => button(label, run))),
    button(icon('close'), () => hideBanner(key), { class: 'round', 'aria-label': 'Dismiss' }),
  );
  shown.set(key, node);
  banners.append(node);
}
