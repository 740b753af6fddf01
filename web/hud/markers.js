// What is pinned in the world: labels, the pointer to the goal, and the ring round the inspected cell.
import {
  button,
  clamp,
  element,
  setAttribute,
  setPlace,
  setShown,
  setStyle,
  setText,
  whenChanged,
} from '../dom.js';
import { formatCount } from '../numbers.js';
import { announce } from './announcer.js';
import { icon, kindIcon } from './icons.js';

/** @typedef {import('../hud-model.js').Label} Label */
/** @typedef {import('../hud-model.js').Piece} Piece */
/** @typedef {import('./screen.js').Screen} Screen */

const MOST_LABELS = 96;
const SAME_PLACE_PX = 8;

// A label's size is estimated, because measuring it would force a layout in every frame.
const LETTER_REM = 0.42;
const PADDING_REM = 1.6;
const LINE_REM = 1.4;
const WIDEST_REM = 17;

function createLabel() {
  const mark = element('span');
  const text = element('span');
  const node = element('div', { class: 'label' }, mark, text);
  /** @type {string | undefined} */
  let marked;
  return {
    node,
    words: '',
    x: 0,
    y: 0,
    /** @param {Label} label */
    show({ text: words, tone, kind }) {
      this.words = words;
      setAttribute(node, 'data-tone', tone);
      setAttribute(text, 'translate', tone === 'given' ? 'no' : undefined);
      setText(text, words);
      const wanted = kind ?? tone;
      if (wanted === marked) return;
      marked = wanted;
      const isWarning = tone === 'stall' || tone === 'refusal';
      mark.replaceChildren(kind ? kindIcon(kind) : isWarning ? icon('warning') : '');
    },
  };
}

/** @param {Label} label @param {number} rem */
function halfWidth({ text }, rem) {
  return (Math.min(text.length * LETTER_REM + PADDING_REM, WIDEST_REM) * rem) / 2;
}

/** Words under other words are only noise, but a refusal must be seen. @param {Label} label @param {Screen} screen */
function isInTheOpen(label, { rem, isCovered }) {
  return (
    label.tone === 'refusal' || !isCovered(label.x, label.y, halfWidth(label, rem), (LINE_REM * rem) / 2)
  );
}

/** @param {Label} label @param {number | null} [prize] */
function withPrize(label, prize) {
  return label.tone === 'gain' && prize ? { ...label, text: `+${formatCount(prize)} ${label.text}` } : label;
}

/** Keeps labels whole on screen, and stacks those that would cover each other. @param {Label[]} labels @param {Screen} screen */
function arrange(labels, { width, rem }) {
  const line = LINE_REM * rem;
  /** @type {{ x: number, y: number, half: number }[]} */
  const boxes = [];
  for (const label of labels) {
    const half = halfWidth(label, rem);
    const inView = label.x >= 0 && label.x <= width;
    const box = { x: inView ? clamp(label.x, half, width - half) : label.x, y: label.y, half };
    // A gain floats up past the others.
    if (label.tone === 'gain') box.half = Number.NEGATIVE_INFINITY;
    for (const other of boxes) {
      if (Math.abs(other.x - box.x) < other.half + box.half && Math.abs(other.y - box.y) < line)
        box.y = other.y + line;
    }
    boxes.push(box);
  }
  return boxes;
}

/** Whether a label is the one on show there, with only a new figure. @param {ReturnType<typeof createLabel>} slot @param {Label} label */
function onlyRecounts(slot, { text, x, y }) {
  const wordsOf = (/** @type {string} */ all) => all.replace(/[\d.,]+/g, '#');
  return Math.hypot(slot.x - x, slot.y - y) < SAME_PLACE_PX && wordsOf(slot.words) === wordsOf(text);
}

/** @param {Screen} screen @param {() => boolean} figuresAreDue @returns {Piece} */
export function createLabels(screen, figuresAreDue) {
  const node = element('div', { id: 'labels', 'aria-hidden': true });
  /** @type {ReturnType<typeof createLabel>[]} */
  const pool = [];
  const readOut = whenChanged((/** @type {string | undefined} */ refusal) => refusal && announce(refusal));
  return {
    node,
    update(hud) {
      const labels = (hud.labels ?? [])
        .map((label) => withPrize(label, hud.prize))
        .filter((label) => isInTheOpen(label, screen))
        .slice(0, MOST_LABELS);
      const boxes = arrange(labels, screen);
      while (pool.length < labels.length) {
        pool.push(createLabel());
        node.append(pool[pool.length - 1].node);
      }
      const spare = new Set(pool);
      /** @param {ReturnType<typeof createLabel> | undefined} slot */
      const take = (slot) => (slot && spare.delete(slot) ? slot : undefined);
      // Words keep their node when others come and go, so that they are not written again.
      /** @param {(slot: ReturnType<typeof createLabel>) => boolean} suits */
      const takeIf = (suits) =>
        take(pool.find((slot) => spare.has(slot) && !slot.node.hidden && suits(slot)));
      const waiting = labels.map((label) =>
        figuresAreDue() ? undefined : takeIf((slot) => onlyRecounts(slot, label)),
      );
      const kept = labels.map(({ text }, i) => waiting[i] ?? takeIf((slot) => slot.words === text));
      labels.forEach((label, i) => {
        const slot = kept[i] ?? take([...spare][0]);
        if (!slot) return;
        setShown(slot.node, true);
        if (!waiting[i]) slot.show(label);
        Object.assign(slot, { x: label.x, y: label.y });
        setPlace(slot.node, Math.round(boxes[i].x), Math.round(boxes[i].y));
      });
      for (const slot of spare) setShown(slot.node, false);
      readOut(labels.find((label) => label.tone === 'refusal')?.text);
    },
  };
}

/** The farthest open place from the middle in that direction. @param {number} dx @param {number} dy @param {Screen} screen @returns {[number, number]} */
function edgePlace(dx, dy, { width, height, rem, isCovered }) {
  const clearance = 2 * rem;
  const step = 4 / Math.hypot(dx, dy);
  let share = Math.min((width / 2 - clearance) / Math.abs(dx), (height / 2 - 2.4 * clearance) / Math.abs(dy));
  while (share > step && isCovered(width / 2 + dx * share, height / 2 + dy * share, clearance, clearance))
    share -= step;
  return [width / 2 + dx * share, height / 2 + dy * share];
}

/** @param {import('./link.js').Link} link @param {Screen} screen @returns {Piece} */
export function createGoalPointer(link, screen) {
  const ring = element('div', { class: 'goal-ring' });
  const arrow = button(icon('arrow'), () => link.send({ type: 'showGoal' }, arrow), {
    class: 'round goal-arrow',
    'aria-label': 'Go to the goal',
  });
  return {
    node: element('div', { id: 'goal-pointer' }, ring, arrow),
    update({ goal, challenge }) {
      const target = challenge ? undefined : (goal?.target ?? goal?.wayBack);
      const { width, height, rem } = screen;
      const inView = target && target.x >= 0 && target.x <= width && target.y >= 0 && target.y <= height;
      const isSpeck = goal?.wayBack && (!goal.target || (goal.wayBack.r ?? 0) < 1.5 * rem);
      setShown(ring, inView);
      // From so far out that the goal is a speck, the ring alone would be no way back.
      setShown(arrow, target && (!inView || isSpeck));
      if (!target) return;
      if (inView) {
        setStyle(
          ring,
          'width',
          `${Math.round(clamp(2.3 * (target.r ?? 0), 3 * rem, 0.8 * Math.min(width, height)))}px`,
        );
        setPlace(ring, target.x, target.y);
      }
      const [dx, dy] = [target.x - width / 2 || 1, target.y - height / 2];
      const short = (3.5 * rem) / Math.hypot(dx, dy);
      const [x, y] = inView ? [target.x - dx * short, target.y - dy * short] : edgePlace(dx, dy, screen);
      setPlace(arrow, x, y);
      setStyle(arrow, '--angle', `${Math.atan2(dy, dx).toFixed(2)}rad`);
    },
  };
}

/** @param {Screen} screen @returns {Piece} */
export function createInspectedRing(screen) {
  const node = element('div', { id: 'inspected-ring' });
  return {
    node,
    update({ inspected }) {
      const { x, y, radius = 0 } = inspected ?? {};
      const fits = typeof x === 'number' && typeof y === 'number' && radius < screen.height;
      setShown(node, fits);
      if (!fits) return;
      setPlace(node, x, y);
      setStyle(node, 'width', `${Math.round(2.3 * radius + screen.rem)}px`);
    },
  };
}
