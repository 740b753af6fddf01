// The side panel. It shows one thing at a time, and leaves the game running and in view.
import { button, byId, element, setShown } from '../dom.js';
import { icon } from './icons.js';
import { hideTooltip } from './tooltip.js';

/**
 * @typedef {object} Panel
 * @property {string} key
 * @property {string} title
 * @property {() => HTMLElement | LiveContent} build Runs each time the panel opens.
 */
/** `refresh` runs at once, and then a few times a second. @typedef {{ node: HTMLElement, refresh: () => void }} LiveContent */

const REFRESH_MS = 250;

/** @type {Map<string, Panel>} */
const panels = new Map();
/** The panels that led to the open one, which is the last. @type {string[]} */
let trail = [];
/** @type {(() => void) | undefined} */
let refresh;
let refreshedAt = 0;
/** @type {Element | null} */
let opener = null;

const heading = element('h2', { id: 'panel-title' });
const body = element('div', {
  class: 'panel-body scrolls',
  tabindex: 0,
  role: 'group',
  'aria-labelledby': heading.id,
});
const back = button(icon('back'), () => showTrail(trail.slice(0, -1)), {
  class: 'round',
  'aria-label': 'Back',
});
const close = button(icon('close'), () => closePanel(), { class: 'round', 'aria-label': 'Close' });

export const panelFrame = element(
  'section',
  {
    id: 'panel',
    class: 'surface',
    role: 'dialog',
    'aria-labelledby': heading.id,
    tabindex: -1,
    hidden: true,
  },
  element('div', { class: 'panel-head' }, back, heading, close),
  body,
);

/** @param {string[]} keys */
function showTrail(keys) {
  const panel = panels.get(keys.at(-1) ?? '');
  if (!panel) return;
  const content = panel.build();
  if ('refresh' in content) content.refresh();
  if (trail.length === 0) opener = document.activeElement;
  trail = keys;
  refresh = 'refresh' in content ? content.refresh : undefined;
  heading.textContent = panel.title;
  body.replaceChildren('refresh' in content ? content.node : content);
  setShown(back, trail.length > 1);
  byId('hud').dataset.panel = panel.key;
  panelFrame.hidden = false;
  body.scrollTop = 0;
  panelFrame.focus({ preventScroll: true });
  hideTooltip();
}

/** Replaces any panel with the same key. @param {Panel} panel */
export function addPanel(panel) {
  panels.set(panel.key, panel);
}

/** @param {string} key */
export function findPanel(key) {
  return panels.get(key);
}

/** Opens it on top of any open one, with a way back. @param {string} key */
export function openPanel(key) {
  const seen = trail.indexOf(key);
  showTrail([...(seen < 0 ? trail : trail.slice(0, seen)), key]);
}

/** Says whether one was open. */
export function closePanel() {
  if (trail.length === 0) return false;
  const heldFocus = panelFrame.contains(document.activeElement);
  trail = [];
  refresh = undefined;
  panelFrame.hidden = true;
  body.replaceChildren();
  delete byId('hud').dataset.panel;
  if (heldFocus)
    (opener instanceof HTMLElement && opener.offsetWidth ? opener : byId('canvas')).focus({
      preventScroll: true,
    });
  hideTooltip();
  return true;
}

/** @param {string} key */
export function isPanelOpen(key) {
  return trail[0] === key;
}

/** @param {string} key */
export function togglePanel(key) {
  if (isPanelOpen(key)) closePanel();
  else showTrail([key]);
}

/** @param {boolean} lastFrame Whether the loop is about to sleep, so that no later call will catch up. */
export function refreshPanel(lastFrame) {
  if (!refresh || (!lastFrame && performance.now() - refreshedAt < REFRESH_MS)) return;
  refreshedAt = performance.now();
  refresh();
}
