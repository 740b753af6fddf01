// The aquarium's part of the interface: a chart that is always in view, and the panel of its species.
import { fromDrawing } from '../bench/lattice.js';
import { createThumbnail } from '../bench/portrait.js';
import { button, element, keyedList, setShown, setStyle, setText, whenChanged } from '../dom.js';
import { addPanel, closePanel, togglePanel } from '../hud/panels.js';
import { formatCount } from '../numbers.js';
import { colourOf } from './model.js';
import { drawChart, drawTree } from './plots.js';

/** @typedef {import('../hud/link.js').Link} Link */
/** @typedef {import('./model.js').Species & { share: number, taxon: import('./model.js').Taxon }} Row */

const REFRESH_MS = 1500;
const ORIGINS = { founder: 'a founder', spore: 'drifted in', release: 'released by you', branch: 'a branch' };

/** Runs `refresh` when the game has moved on, but only now and then unless it is paused. @param {Link} link @param {() => void} refresh */
function nowAndThen(link, refresh) {
  let at = Number.NEGATIVE_INFINITY;
  const show = whenChanged(() => {
    at = performance.now();
    refresh();
  });
  return () => {
    const { evolves, paused, seconds, cells } = link.hud;
    if (evolves && (paused || performance.now() - at > REFRESH_MS)) show([seconds, cells]);
  };
}

/** @param {import('./model.js').Descent} descent */
function summaryOf({ species, generation }) {
  const living = species.filter(({ count }) => count > 0);
  const organisms = living.reduce((sum, { count }) => sum + count, 0);
  return `${formatCount(organisms)} alive in ${living.length} species · generation\u00a0${generation.toFixed(1)}`;
}

/** @param {Link} link @param {Row} first */
function createRow(link, { name }) {
  const portrait = element('span', { class: 'body-plate' });
  const note = element('span');
  // The one that was listed may have died since.
  const cell = () => link.ask('life').species.find((each) => each.name === name)?.cell ?? 0;
  /** @param {string} label @param {string} type @param {() => unknown} [then] */
  const action = (label, type, then) =>
    button(label, (event) => link.send({ type, cell: cell() }, event.currentTarget) && then?.(), {
      class: 'small-button',
      'aria-label': `${label} ${name}`,
    });
  const words = element(
    'span',
    { class: 'entry' },
    element('strong', {}, name),
    note,
    element('span', { class: 'row' }, action('Follow', 'escort', closePanel), action('Copy', 'copy')),
  );
  const node = element('li', {}, portrait, words);
  const paint = whenChanged((/** @type {string[]} */ drawing) =>
    portrait.replaceChildren(createThumbnail(link.game, () => fromDrawing(drawing))),
  );
  return {
    node,
    /** @param {Row} row */
    update({ drawing, share, taxon }) {
      paint(drawing);
      setStyle(node, '--species', colourOf(taxon));
      setText(
        note,
        `${(100 * share).toFixed(1)}% · ${taxon.parent ? `from ${taxon.parent}` : ORIGINS[taxon.origin]}`,
      );
    },
  };
}

/** @param {Link} link */
function buildSpecies(link) {
  const summary = element('p', { class: 'muted' }, 'Rise to the aquarium to see its species.');
  const [chart, tree] = [element('div'), element('div')];
  const list = element('ul', { class: 'species' });
  const showRows = keyedList(
    list,
    (/** @type {Row} */ { name }) => name,
    (row) => createRow(link, row),
  );
  /** The list keeps its order while it is open, so that no button moves from under the pointer. @type {string[]} */
  const order = [];
  const refresh = nowAndThen(link, () => {
    const [life, descent] = [link.ask('life'), link.ask('descent')];
    setText(summary, summaryOf(descent));
    chart.replaceChildren(drawChart(descent, 130));
    tree.replaceChildren(drawTree(descent));
    const rows = life.species
      .toSorted((a, b) => b.count - a.count)
      .flatMap((each) => {
        const taxon = descent.species.find(({ name }) => name === each.name);
        return taxon ? [{ ...each, taxon, share: each.count / life.organisms }] : [];
      });
    order.push(...rows.map(({ name }) => name).filter((name) => !order.includes(name)));
    showRows(rows.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)));
  });
  const heading = (/** @type {string} */ text) => element('h3', {}, text);
  return {
    node: element(
      'div',
      {},
      summary,
      heading('Shares'),
      chart,
      heading('Descent'),
      tree,
      heading('Alive now'),
      list,
    ),
    refresh,
  };
}

/** @param {Link} link @returns {import('../hud-model.js').Piece} */
export function createSpeciesGlance(link) {
  addPanel({ key: 'species', title: 'Species', build: () => buildSpecies(link) });
  const summary = element('p', { class: 'muted' });
  const chart = element('div');
  const node = element(
    'div',
    {},
    summary,
    chart,
    button('Species and descent', () => togglePanel('species')),
  );
  const refresh = nowAndThen(link, () => {
    const descent = link.ask('descent');
    setText(summary, summaryOf(descent));
    chart.replaceChildren(drawChart(descent, 84));
  });
  return {
    node,
    update({ evolves }) {
      setShown(node, evolves);
      refresh();
    },
  };
}
