// The paints, which also show what the body costs of each, and the tools.
import { button, element, setAttribute, setText } from '../dom.js';
import { icon, kindIcon } from '../hud/icons.js';
import { withTooltip } from '../hud/tooltip.js';
import { codeLabel } from '../input/bindings.js';
import { BENCH_KEYS } from './typing.js';

/** @typedef {import('./model.js').KindInfo} KindInfo */
/** @typedef {Record<string, () => unknown>} Actions */

export const ERASER_TIP = 'Takes cells away. A hollow inside the body is a belly.';

/** @type {Record<string, { name: string, tip?: string }>} */
export const TOOLS = {
  wide: { name: 'Wide', tip: 'Paints seven cells at a time.' },
  fill: { name: 'Fill', tip: 'Paints a whole patch of one kind, or a hollow.' },
  stretch: {
    name: 'Stretch',
    tip: 'Pull an end or a flank outward, and the middle grows, belly and all. Push to shrink it.',
  },
  move: { name: 'Move', tip: 'Drag a piece to move it, or the water to look about. It paints nothing.' },
  mirror: { name: 'Mirror', tip: 'Paints both sides alike.' },
  undo: { name: 'Undo' },
  redo: { name: 'Redo' },
};

/** A round button whose icon and key are named as its action is. @param {Actions} actions @param {string} action @param {string} name @param {string} [tip] */
export function benchButton(actions, action, name, tip) {
  const node = button(icon(action), () => actions[action](), { class: 'round', 'aria-label': name });
  return withTooltip(node, () => ({
    title: name,
    text: tip,
    keys: BENCH_KEYS[action] && codeLabel(BENCH_KEYS[action]),
  }));
}

/** @param {string} sentence */
const runOn = (sentence) => sentence[0].toLowerCase() + sentence.slice(1);

/** @param {KindInfo} kind */
export function describeKind({ made, organs: [rim, inside] }) {
  const lack = made ? '' : 'You cannot make these here yet. ';
  return `${lack}On the rim, ${rim.key === 'eye' ? 'an' : 'a'} ${rim.key}: ${runOn(rim.text)} Inside, a ${inside.key}: ${runOn(inside.text)}`;
}

/** @param {Actions} actions @param {string} key @param {string} name @param {Node} mark @param {() => string} tip */
function createPaint(actions, key, name, mark, tip) {
  const count = element('span', { class: 'count' });
  const node = button(mark, () => actions[key](), { class: 'paint', 'data-kind': key, 'aria-label': name });
  node.append(count, element('span', { class: 'name' }, name));
  withTooltip(node, () => ({ title: name, text: tip(), keys: codeLabel(BENCH_KEYS[key]) }));
  return { key, node, count };
}

/** @param {Actions} actions @param {string} key @param {string} name @param {string} [tip] */
function createTool(actions, key, name, tip) {
  const node = benchButton(actions, key, name, tip);
  node.className = 'paint';
  node.append(element('span', { class: 'name' }, name));
  return node;
}

/** @param {import('./sketch.js').Sketch} sketch @param {Actions} actions @param {() => KindInfo[]} kinds */
export function createPalette(sketch, actions, kinds) {
  const paints = [
    ...kinds().map(({ key, name }, i) =>
      createPaint(actions, key, name, kindIcon(key), () => describeKind(kinds()[i])),
    ),
    createPaint(actions, 'eraser', 'Eraser', icon('erase'), () => ERASER_TIP),
  ];
  const tools = Object.fromEntries(
    Object.entries(TOOLS).map(([key, { name, tip }]) => [key, createTool(actions, key, name, tip)]),
  );
  return {
    node: element(
      'div',
      { class: 'palette' },
      element(
        'div',
        { class: 'paints', role: 'group', 'aria-label': 'Paints' },
        ...paints.map(({ node }) => node),
      ),
      element('div', { class: 'bench-tools', role: 'group', 'aria-label': 'Tools' }, ...Object.values(tools)),
    ),
    update() {
      const painted = [...sketch.cells.values()];
      paints.forEach(({ key, node, count }, i) => {
        const cost = painted.filter((kind) => kind === key).length;
        setText(count, cost ? String(cost) : '');
        setAttribute(node, 'aria-pressed', sketch.paint === key && !sketch.isShaping());
        node.classList.toggle('unmade', kinds()[i]?.made === false);
      });
      for (const tool of ['wide', 'fill', 'stretch', 'move'])
        setAttribute(tools[tool], 'aria-pressed', sketch.tool === tool);
      setAttribute(tools.mirror, 'aria-pressed', sketch.isMirrored);
      setAttribute(tools.undo, 'aria-disabled', sketch.past.length === 0);
      setAttribute(tools.redo, 'aria-disabled', sketch.future.length === 0);
    },
  };
}
