// The chart of the species' shares, and the tree of their descent. Time runs to the right in both.
import { svgElement } from '../dom.js';
import { formatDuration } from '../numbers.js';
import { colourOf, inOrderOfDescent, worthShowing } from './model.js';

/** @typedef {import('./model.js').Descent} Descent */

const WIDTH = 320;
const ROW = 14;
const NAMES_WIDTH = 78;
const MOST_ROWS = 26;

/** @param {number} seconds @param {number} y @param {number} width */
const drawTimes = (seconds, y, width) => [
  svgElement('text', { y }, formatDuration(0)),
  svgElement('text', { x: width, y, 'text-anchor': 'end' }, formatDuration(seconds)),
];

/** Bands, stacked to the whole. What is left clear is species that have been forgotten. @param {Descent} descent @param {number} height */
export function drawChart({ seconds, gap, totals, species }, height) {
  const sums = [...totals, species.reduce((sum, { count }) => sum + count, 0)];
  const xs = sums.map((_, i) => (i === totals.length ? WIDTH : (WIDTH * i * gap) / Math.max(seconds, gap)));
  let above = sums.map(() => 0);
  const edge = (/** @type {number[]} */ ys) => ys.map((y, i) => `${xs[i].toFixed(1)},${y.toFixed(1)}`);
  const wasSeen = (/** @type {import('./model.js').Taxon} */ { count, counts }) =>
    count > 0 || counts.some(Boolean);
  const bands = inOrderOfDescent(species)
    .filter(wasSeen)
    .map((taxon) => {
      const counts = [...taxon.counts, taxon.count];
      const below = above.map((y, i) => y + (height * counts[i]) / Math.max(sums[i], 1));
      const points = [...edge(above), ...edge(below).reverse()].join(' ');
      above = below;
      return svgElement('polygon', { points, fill: colourOf(taxon) }, svgElement('title', {}, taxon.name));
    });
  const living = species.filter(({ count }) => count > 0).length;
  return svgElement(
    'svg',
    {
      class: 'shares',
      viewBox: `0 0 ${WIDTH} ${height + 14}`,
      role: 'img',
      'aria-label': `The species’ shares over time. ${living} are alive.`,
    },
    ...bands,
    ...drawTimes(seconds, height + 12, WIDTH),
  );
}

/** A line for each species' life, as thick as it was common, forking from its parent's. @param {Descent} descent */
export function drawTree({ seconds, totals, species }) {
  const rows = inOrderOfDescent(worthShowing(species, MOST_ROWS));
  const span = WIDTH - NAMES_WIDTH;
  const xOf = (/** @type {number} */ time) => ((span * time) / Math.max(seconds, 1)).toFixed(1);
  const yOf = (/** @type {number} */ row) => ROW * (row + 0.5);
  const lines = rows.map((taxon, row) => {
    const parent = rows.findIndex(({ name }) => name === taxon.parent);
    const [from, to, y] = [xOf(taxon.born), xOf(taxon.count > 0 ? seconds : taxon.seen), yOf(row)];
    const thickness = 1 + 11 * Math.sqrt(Math.min(taxon.peak / Math.max(...totals, 1), 0.6));
    return svgElement(
      'g',
      { stroke: colourOf(taxon), class: taxon.count > 0 ? undefined : 'extinct' },
      svgElement('title', {}, taxon.parent ? `${taxon.name}, from ${taxon.parent}` : taxon.name),
      parent < 0 ? '' : svgElement('path', { d: `M${from} ${yOf(parent)}V${y}` }),
      svgElement('path', { d: `M${from} ${y}H${to}`, 'stroke-width': thickness.toFixed(1) }),
      svgElement('text', { x: span + 7, y: y + 3.5 }, taxon.name),
    );
  });
  const height = ROW * rows.length;
  return svgElement(
    'svg',
    {
      class: 'descent',
      viewBox: `0 0 ${WIDTH} ${height + 14}`,
      role: 'img',
      'aria-label': 'The tree of the species’ descent',
    },
    ...lines,
    ...drawTimes(seconds, height + 12, span),
  );
}
