// A line over the board, with buttons if there is something to offer.
import { element, setAttribute, setShown, setText } from '../dom.js';
import { announce } from '../hud/announcer.js';

export function createNote() {
  const words = element('span');
  const offers = element('span', { class: 'row' });
  const node = element('div', { class: 'bench-note', hidden: true }, words, offers);
  return {
    node,
    /** Without text, it goes. @param {string} [text] @param {'fault' | 'news'} [tone] @param {import('../dom.js').Child[]} buttons */
    show(text, tone = 'fault', ...buttons) {
      if (text && (node.hidden || text !== words.textContent)) announce(text);
      setShown(node, text);
      setText(words, text);
      setAttribute(node, 'data-tone', tone);
      offers.replaceChildren(...buttons.filter((child) => child instanceof Node));
      setShown(offers, offers.hasChildNodes());
    },
  };
}
