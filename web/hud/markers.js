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
import { announce } from './announcer.js';
import { icon, kindIcon } from './icons.js';

/** @typedef {import('../hud-model.js').Label} Label */
/** @typedef {import('../hud-model.js').Piece} Piece */
/** @typedef {{ width: number, height: number, rem: number }} Screen */

const MOST_LABELS = 96;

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
    /** @param {Label} label */
    show({ text: words, tone, kind }) {
      setAttribute(node, 'data-tone', tone);
      setText(text, words);
      const wanted = kind ?? tone;
      if (wanted === marked) return;
      marked = wanted;
      const isWarning = tone === 'stall' || tone === 'refusal';
      mark.replaceChildren(kind ? kindIcon(kind) : isWarning ? icon('warning') : '');
    },
  };
}

/** Keeps labels whole on screen, and stacks those that would cover each other. @param {Label[]} labels @param {Screen} screen */
function arrange(labels, { width, rem }) {
  const line = LINE_REM * rem;
  /** @type {{ x: number, y: number, half: number }[]} */
  const boxes = [];
  for (const label of labels) {
    const half = (Math.min(label.text.length * LETTER_REM + PADDING_REM, WIDEST_REM) * rem) / 2;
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

/** @param {Screen} screen @returns {Piece} */
export function createLabels(screen) {
  const node = element('div', { id: 'labels', 'aria-hidden': true });
  /** @type {ReturnType<typeof createLabel>[]} */
  const pool = [];
  const readOut = whenChanged((/** @type {string | undefined} */ refusal) => refusal && announce(refusal));
  return {
    node,
    update(hud) {
      const labels = hud.labels?.slice(0, MOST_LABELS) ?? [];
      const boxes = arrange(labels, screen);
      while (pool.length < labels.length) {
        pool.push(createLabel());
        node.append(pool[pool.length - 1].node);
      }
      pool.forEach((slot, i) => {
        setShown(slot.node, labels[i]);
        if (!labels[i]) return;
        slot.show(labels[i]);
        setPlace(slot.node, Math.round(boxes[i].x), Math.round(boxes[i].y));
      });
      readOut(labels.find((label) => label.tone === 'refusal')?.text);
    },
  };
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
      const target = challenge ? undefined : goal?.target;
      const { width, height, rem } = screen;
      const inView = target && target.x >= 0 && target.x <= width && target.y >= 0 && target.y <= height;
      setShown(ring, inView);
      setShown(arrow, target && !inView);
      if (!target) return;
      if (inView) {
        setStyle(
          ring,
          'width',
          `${Math.round(clamp(2.3 * (target.radius ?? 0), 3 * rem, 0.8 * Math.min(width, height)))}px`,
        );
        return setPlace(ring, target.x, target.y);
      }
      // The arrow runs on an ellipse, which keeps it out of the corners, where the interface is.
      const [dx, dy] = [target.x - width / 2, target.y - height / 2];
      const reach = Math.hypot(dx / (width / 2 - 2.5 * rem), dy / Math.max(height / 2 - 7 * rem, 3 * rem));
      setPlace(arrow, width / 2 + dx / reach, height / 2 + dy / reach);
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
