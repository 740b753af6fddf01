// The one goal that is always in view, with its progress.
import {
  button,
  element,
  keyedList,
  setAttribute,
  setShare,
  setShown,
  setText,
  whenChanged,
} from '../dom.js';
import { keyLabel } from '../input/bindings.js';
import { formatRate, restateCounts } from '../numbers.js';
import { announce } from './announcer.js';
import { icon, kindIcon } from './icons.js';
import { withTooltip } from './tooltip.js';
import { meter } from './widgets.js';

/** @typedef {import('../hud-model.js').GoalPart} GoalPart */

/** A hint follows the state of play, and must not make a screen reader chatter. */
const HINT_GAP_MS = 10_000;

/** @param {GoalPart} first */
function createPart({ kind, name }) {
  const bar = meter();
  const reading = element('span', { class: 'reading' });
  const mark = kind ? kindIcon(kind) : element('span');
  const node = element(
    'li',
    { 'data-kind': kind ?? undefined },
    mark,
    element('span', {}, name),
    bar,
    reading,
    icon('check'),
  );
  return {
    node,
    /** @param {GoalPart} part */
    update({ value, target }) {
      setShare(bar, value / target);
      setText(reading, `${formatRate(value)} / ${formatRate(target).replace(/\.0$/, '')}`);
      node.classList.toggle('met', value >= target);
    },
  };
}

/** @param {import('./link.js').Link} link @returns {import('../hud-model.js').Piece} */
export function createGoal(link) {
  const text = element('span', { class: 'goal-text' });
  const headline = button(text, () => link.send({ type: 'showGoal' }, headline), {
    class: 'headline',
  });
  const bar = meter();
  const detail = element('span', { class: 'reading' });
  const progress = element('div', { class: 'progress' }, bar, detail);
  const hint = element('p', { class: 'hint' });
  const parts = element('ul', { class: 'parts' });
  const action = button('', () => link.hud.goal?.action && link.send(link.hud.goal.action.command, action), {
    class: 'button primary',
  });
  const words = element('div', {}, headline, progress, hint, parts, action);
  const node = element('section', { id: 'goal', 'aria-label': 'Goal' }, words);

  withTooltip(headline, () => ({
    title: 'Your goal',
    text: 'Press to see where.',
    keys: keyLabel('showGoal'),
  }));
  setAttribute(bar, 'role', 'progressbar');
  setAttribute(bar, 'aria-label', 'Progress');

  const showParts = keyedList(parts, (part) => `${part.kind} ${part.name}`, createPart);
  /** @type {{ hint?: string | null, at: number }} */
  let spoken = { at: 0 };
  const introduce = whenChanged((/** @type {string | undefined} */ key) => {
    if (key === undefined) return;
    announce(`Goal: ${link.hud.goal?.text}`, link.hud.goal?.hint);
    spoken = { hint: link.hud.goal?.hint, at: performance.now() };
    words.animate({ opacity: [0, 1] }, { duration: 900, easing: 'ease-out' });
  });
  const offer = whenChanged((/** @type {string | undefined} */ label) => {
    setText(action, label);
    setShown(action, label);
    if (label) announce(`Ready: ${label}`);
  });

  return {
    node,
    update({ goal, challenge }) {
      setShown(node, goal && !challenge);
      introduce(goal?.key);
      offer(goal?.action?.label);
      if (!goal) return;
      setText(text, goal.text);
      setText(hint, goal.hint);
      if (goal.hint && goal.hint !== spoken.hint && performance.now() - spoken.at > HINT_GAP_MS) {
        announce(goal.hint);
        spoken = { hint: goal.hint, at: performance.now() };
      }
      setText(detail, restateCounts(goal.detail));
      setShown(bar, typeof goal.progress === 'number');
      setShare(bar, goal.progress ?? 0);
      setAttribute(bar, 'aria-valuenow', Math.round(100 * (goal.progress ?? 0)));
      showParts(goal.parts);
    },
  };
}
