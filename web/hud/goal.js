// The goal that the player follows, with its progress, and the others that they could.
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
const ROOMY = matchMedia('(min-width: 64rem) and (min-height: 42rem)');

/** @param {import('../hud-model.js').Goal | null} [goal] */
const shownHint = (goal) => (goal?.hintWithheld ? undefined : goal?.hint);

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
  const askHint = button('Hint', () => link.send({ type: 'hint' }, askHint) && headline.focus(), {
    class: 'aside',
  });
  const more = button('', () => (wantsUnfolded = !isUnfolded()), { class: 'aside' });
  const asides = element('div', { class: 'asides' }, askHint, more);
  const others = element('div', { class: 'others', role: 'group', 'aria-label': 'Other goals' });
  const words = element('div', {}, headline, progress, hint, parts, action, asides, others);
  const node = element('section', { id: 'goal', 'aria-label': 'Goal' }, words);

  withTooltip(headline, () => ({
    title: 'Your goal',
    text: 'Press to see where.',
    keys: keyLabel('showGoal'),
  }));
  setAttribute(bar, 'role', 'progressbar');
  setAttribute(bar, 'aria-label', 'Progress');

  /** @type {boolean | undefined} Until the player chooses, the list is open where there is room for it. */
  let wantsUnfolded;
  const isUnfolded = () => wantsUnfolded ?? ROOMY.matches;

  /** @param {string} key @param {HTMLElement} from */
  function follow(key, from) {
    if (!link.send({ type: 'follow', key }, from)) return;
    if (!ROOMY.matches) wantsUnfolded = undefined;
    headline.focus();
  }

  /** @param {import('../hud-model.js').OtherGoal} other */
  function createOther({ key, text }) {
    const node = button(text, () => follow(key, node), { class: 'other' });
    return { node };
  }

  const showOthers = keyedList(others, ({ key }) => key, createOther);
  const showParts = keyedList(parts, (part) => `${part.kind} ${part.name}`, createPart);
  /** @type {{ hint?: string | null, at: number }} */
  let spoken = { at: 0 };
  const introduce = whenChanged((/** @type {string | undefined} */ key) => {
    if (key === undefined) return;
    announce(`Goal: ${link.hud.goal?.text}`, shownHint(link.hud.goal));
    spoken = { hint: shownHint(link.hud.goal), at: performance.now() };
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
      const advice = shownHint(goal);
      setText(hint, advice);
      setShown(hint, advice);
      if (advice && advice !== spoken.hint && (!spoken.hint || performance.now() - spoken.at > HINT_GAP_MS)) {
        announce(advice);
        spoken = { hint: advice, at: performance.now() };
      }
      const otherCount = goal.others?.length ?? 0;
      setShown(askHint, goal.hintWithheld);
      setShown(more, otherCount > 0);
      setShown(asides, goal.hintWithheld || otherCount > 0);
      setText(more, otherCount === 1 ? '1 other goal' : `${otherCount} other goals`);
      setAttribute(more, 'aria-expanded', isUnfolded());
      showOthers(isUnfolded() ? goal.others : []);
      setText(detail, restateCounts(goal.detail));
      setShown(bar, typeof goal.progress === 'number');
      setShare(bar, goal.progress ?? 0);
      setAttribute(bar, 'aria-valuenow', Math.round(100 * (goal.progress ?? 0)));
      showParts(goal.parts);
    },
  };
}
