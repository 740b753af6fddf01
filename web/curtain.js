// The curtain covers the page while the game starts, and again if it cannot go on.
import { button, byId, element } from './dom.js';

/** @typedef {{ label: string, run: () => void }} Choice */

export function raiseCurtain() {
  byId('curtain').hidden = true;
  byId('hud').inert = byId('canvas').inert = false;
}

/** @param {string} text What happened, and what to do about it. @param {Choice[]} [choices] */
export function dropCurtain(text, choices = []) {
  const buttons = choices.map(({ label, run }) => button(label, run));
  byId('curtain-message').replaceChildren(
    element('p', {}, text),
    element('div', { class: 'row' }, ...buttons),
  );
  byId('curtain').hidden = false;
  byId('hud').inert = byId('canvas').inert = true;
  buttons[0]?.focus();
}
