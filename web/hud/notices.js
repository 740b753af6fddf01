// What comes and goes: toasts, a milestone's title card, and the line under a cinematic.
import { element, setShown, whenChanged } from '../dom.js';
import { restateCounts } from '../numbers.js';
import { announce } from './announcer.js';
import { icon } from './icons.js';
import { commandButton } from './widgets.js';

/** @typedef {import('../hud-model.js').Notice} Notice */

const MOST_TOASTS = 3;
const FADE_MS = 700;

/** @type {Record<string, string | undefined>} */
const TOAST_ICONS = {
  goal: 'check',
  achievement: 'award',
  discover: 'guide',
  buy: 'evolve',
  refuse: 'warning',
};

export const toasts = element('div', { id: 'toasts', 'aria-hidden': true });
const titleCard = element('div', { id: 'title-card', 'aria-hidden': true });
const captionLine = element('div', { id: 'caption', 'aria-hidden': true });
/** @type {Notice[]} */
const milestones = [];

/** Keeps `node` for as long as it takes to read. @param {HTMLElement} node @param {() => void} [onGone] */
function linger(node, onGone) {
  const readingMs = 3500 + 60 * (node.textContent?.length ?? 0);
  setTimeout(() => node.classList.add('leaving'), readingMs);
  setTimeout(() => {
    node.remove();
    onGone?.();
  }, readingMs + FADE_MS);
}

/** @param {{ title?: string, text?: string }} words */
function titled({ title, text }) {
  return element('div', {}, title && element('strong', {}, title), text && element('p', {}, text));
}

/** @param {Notice} notice */
export function showToast(notice) {
  const node = element(
    'div',
    { class: 'toast', 'data-type': notice.type },
    icon(TOAST_ICONS[notice.type ?? ''] ?? 'cell'),
    titled(notice),
  );
  node.addEventListener('click', () => node.remove());
  for (const older of [...toasts.children]) if (older.textContent === node.textContent) older.remove();
  toasts.append(node);
  const isCrowded = () =>
    toasts.childElementCount > MOST_TOASTS || toasts.scrollHeight > toasts.clientHeight + 1;
  while (toasts.childElementCount > 1 && isCrowded()) toasts.firstElementChild?.remove();
  linger(node);
  announce(notice.title, notice.text);
}

/** The run card and the credits lie where a title would, so it waits for them. */
const ENDING_PANELS = "[data-panel='run-card'], [data-panel='credits']";

function showNextMilestone() {
  if (milestones.length === 0 || document.querySelector(ENDING_PANELS)) return;
  const notice = titleCard.firstChild ? undefined : milestones.shift();
  if (!notice) return;
  const node = titled(notice);
  titleCard.append(node);
  linger(node, showNextMilestone);
}

/** @param {Notice} notice */
function showMilestone(notice) {
  announce(notice.title, notice.text);
  // Of several that wait, only the newest is still news.
  milestones.splice(0, milestones.length - 1);
  milestones.push(notice);
}

/** @param {import('./link.js').Link} link @returns {import('../hud-model.js').Piece} */
export function createNotices(link) {
  const goOn = commandButton(link, 'Go on', () => ({ type: 'goOn' }), 'button go-on');
  const showCaption = whenChanged((/** @type {import('../hud-model.js').Hud['caption']} */ caption) => {
    captionLine.replaceChildren(
      ...(caption
        ? [titled({ title: restateCounts(caption.title), text: restateCounts(caption.text) })]
        : []),
    );
    if (caption) announce(caption.title, caption.text);
  });
  return {
    node: element('div', { id: 'titles' }, titleCard, captionLine, goOn),
    update(hud) {
      for (const notice of hud.notices ?? [])
        (notice.type === 'milestone' ? showMilestone : showToast)(notice);
      showNextMilestone();
      showCaption(hud.caption);
      setShown(goOn, hud.swimming);
    },
  };
}
