// The curtain covers the page while the game starts, and again if it cannot go on.
import { button, byId, element } from '../dom.js';

/** @typedef {{ label: string, run: () => void }} Choice */

let onRaised = () => {};

/** No frame runs while it is, so no time passes unseen. */
export function isCurtainDown() {
  return !byId('curtain').hidden;
}

/** @param {() => void} listener */
export function whenCurtainRises(listener) {
  onRaised = listener;
}

/** @param {boolean} gently Whether the game fades in. */
export function raiseCurtain(gently) {
  if (gently) byId('game').animate({ opacity: [0, 1] }, { duration: 900, easing: 'ease-out' });
  byId('curtain').hidden = true;
  byId('hud').inert = byId('canvas').inert = false;
  onRaised();
}

/** @param {string} text What happened, and what to do about it. @param {Choice[]} [choices] */
export function dropCurtain(text, choices = []) {
  const buttons = choices.map(({ label, run }, i) =>
    button(label, run, { class: i ? 'button' : 'button primary' }),
  );
  byId('curtain-message').replaceChildren(
    element('p', {}, text),
    element('div', { class: 'row' }, ...buttons),
  );
  byId('curtain').hidden = false;
  byId('hud').inert = byId('canvas').inert = true;
  buttons[0]?.focus();
}
