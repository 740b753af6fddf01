// The tools, the length of current that is left, and undo.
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
import { formatCount } from '../numbers.js';
import { announce } from './announcer.js';
import { icon, lineIcon } from './icons.js';
import { togglePanel } from './panels.js';
import { bringIntoRow } from './scrolling.js';
import { withTooltip } from './tooltip.js';
import { commandButton, iconButton, meter, needList } from './widgets.js';

/** @typedef {import('../hud-model.js').Tool} Tool */
/** @typedef {import('../hud-model.js').Piece} Piece */
/** @typedef {import('./link.js').Link} Link */

/** More than this at once means that a game was loaded, and they are not news. */
const MOST_NEW_TOOLS = 3;

/** The story's first minute has only the hand, and next to no interface. @param {import('../hud-model.js').Hud} hud */
export function isOpening({ act, tools, depth, scene }) {
  return scene === 'story' && !tools?.length && !depth && act === 'drop';
}

/** The tools in the order of the dock, and of the number keys. @param {import('../hud-model.js').Hud} hud */
export function orderedTools({ tools }) {
  return [...(tools ?? [])].sort((a, b) => Number(a.group === 'mould') - Number(b.group === 'mould'));
}

/** @param {Link} link @param {Tool} first @param {boolean} isNew */
function createToolButton(link, first, isNew) {
  let tool = first;
  const node = button(
    tool.icon ? lineIcon(tool.icon) : icon(tool.key),
    () => link.send({ type: 'tool', key: tool.key }, node),
    {
      class: isNew ? 'round tool new' : 'round tool',
      'data-tool': tool.key,
      'aria-label': tool.name,
    },
  );
  // Small bodies have much the same outline.
  if (tool.design) node.append(element('span', { class: 'name' }, tool.name));
  withTooltip(node, () => ({
    title: tool.name,
    text: tool.tip,
    extra: tool.needs?.length ? needList(tool.needs) : null,
    keys: keyLabel(`tool${orderedTools(link.hud).findIndex(({ key }) => key === tool.key) + 1}`),
  }));
  const reveal = whenChanged((/** @type {boolean} */ isWanted) => isWanted && bringIntoRow(node));
  return {
    node,
    update() {
      tool = link.hud.tools?.find(({ key }) => key === first.key) ?? tool;
      const chosen = link.hud.tool === tool.key;
      setAttribute(node, 'aria-pressed', chosen);
      setAttribute(node, 'aria-disabled', tool.enabled === false);
      node.classList.toggle('suggested', Boolean(tool.suggested) && !chosen);
      reveal(node.isConnected && (chosen || Boolean(tool.suggested) || node.classList.contains('new')));
      if (chosen) node.classList.toggle('new', false);
    },
  };
}

/** The ways to the bench and the book, which lead the moulds. @param {import('../input/actions.js').Actions} actions */
function createDesignButtons(actions) {
  const bench = iconButton(
    { icon: 'bench', name: 'Bench', tip: 'Draw a body of your own, and watch it work.', action: 'bench' },
    actions.bench,
  );
  bench.id = 'open-bench';
  bench.append(element('span', {}, 'Bench'));
  const book = iconButton(
    { icon: 'book', name: 'Book of designs', tip: 'Plant any of your designs, or paste a friend’s.' },
    () => togglePanel('book'),
  );
  return { bench, book };
}

/** @returns {Piece} */
function createLength() {
  const [left, afterStroke] = [meter(), meter()];
  const reading = element('span', { class: 'reading' });
  const bars = element('span', { class: 'bars' }, left, afterStroke);
  const node = element(
    'div',
    { id: 'length' },
    element('span', { class: 'eyebrow' }, 'Length'),
    bars,
    reading,
  );
  return {
    node,
    update({ length }) {
      setShown(node, length?.pool);
      if (!length) return;
      const free = length.pool - length.used;
      const preview = length.preview ?? 0;
      setShare(left, free / length.pool);
      setShare(afterStroke, (free - preview) / length.pool);
      // Erasing an organism can leave more drawn than the pool allows.
      const balance = free < 0 ? `${formatCount(Math.ceil(-free))} over` : `${formatCount(free)} left`;
      setText(reading, `${balance}${preview > 0 ? ` − ${formatCount(Math.ceil(preview))}` : ''}`);
      node.classList.toggle('short', preview > free);
    },
  };
}

/** Names the chosen tool, and says what it does the first time that it is in hand. @returns {Piece} */
function createToolCaption() {
  const node = element('div', { id: 'tool-caption', 'aria-hidden': true });
  const explained = new Set();
  // A faded tip would fade anew each time that the dock came back from behind a panel.
  node.addEventListener('animationend', () => node.querySelector('p')?.remove());
  const show = whenChanged((/** @type {Tool | undefined} */ tool) => {
    node.replaceChildren();
    if (!tool) return;
    const name = element('strong', {}, tool.name, tool.needs?.length ? needList(tool.needs) : null);
    node.append(explained.has(tool.key) ? '' : element('p', {}, tool.tip), name);
    explained.add(tool.key);
    announce(`Tool: ${tool.name}`, tool.tip);
  });
  return {
    node,
    update({ tools, tool }) {
      const chosen = tools && tools.length > 1 ? tools.find(({ key }) => key === tool) : undefined;
      show(chosen && { key: chosen.key, name: chosen.name, tip: chosen.tip, needs: chosen.needs });
    },
  };
}

/** @param {Link} link @param {import('../input/actions.js').Actions} actions @returns {Piece} */
export function createDock(link, actions) {
  let toolCount = 0;
  let isNews = false;
  const hands = element('div', { class: 'group' });
  const moulds = element('div', { class: 'tray surface scrolls', role: 'group', 'aria-label': 'Moulds' });
  const { bench, book } = createDesignButtons(actions);
  const [showHands, showMoulds] = [hands, moulds].map((parent) =>
    keyedList(
      parent,
      (/** @type {Tool | HTMLElement} */ item) => ('key' in item ? item.key : item),
      (item) => ('key' in item ? createToolButton(link, item, isNews) : { node: item }),
    ),
  );
  const undo = iconButton({ icon: 'undo', name: 'Undo', action: 'undo' }, actions.undo);
  const redo = iconButton({ icon: 'redo', name: 'Redo', action: 'redo' }, actions.redo);
  const history = element('div', { class: 'group' }, undo, redo);
  const mainTray = element('div', { class: 'tray surface' }, hands, history);
  const enclose = commandButton(link, 'Enclose', () => ({ type: 'enclose' }));
  enclose.prepend(icon('enclose'));
  withTooltip(enclose, () => ({
    title: 'Enclose',
    text: 'Make the whole colony one cell of the next scale.',
  }));
  const pieces = [createToolCaption(), createLength()];
  const notes = element('div', { class: 'dock-notes' }, ...pieces.map((piece) => piece.node));
  const trays = element('div', { class: 'trays' }, mainTray, moulds, enclose);

  return {
    node: element('section', { id: 'dock', 'aria-label': 'Tools' }, notes, trays),
    update(hud) {
      const tools = hud.tools ?? [];
      isNews = toolCount > 0 && tools.length - toolCount <= MOST_NEW_TOOLS;
      toolCount = tools.length;
      showHands(tools.filter((tool) => tool.group !== 'mould'));
      const designs = tools.filter((tool) => tool.group === 'mould');
      const hasOwn = designs.some(({ key, design }) => design && key !== design);
      showMoulds([...(hud.canDesign && tools.length ? [bench] : []), ...(hasOwn ? [book] : []), ...designs]);
      bench.classList.toggle('suggested', Boolean(hud.goal?.wantsBench));
      setShown(mainTray, tools.length > 1);
      setShown(history, hud.canUndo || hud.canRedo || hud.length);
      setAttribute(undo, 'aria-disabled', !hud.canUndo);
      setAttribute(redo, 'aria-disabled', !hud.canRedo);
      setShown(enclose, hud.canEnclose);
      for (const piece of pieces) piece.update(hud);
    },
  };
}
