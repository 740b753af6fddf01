// Graphs of population and income, and what the lineage has inherited.
import { element, keyedList, setShown, setText, svgElement, whenChanged } from '../dom.js';
import { entry } from '../hud/widgets.js';
import { formatCount, formatDuration, formatRate } from '../numbers.js';

/** @typedef {import('../hud-model.js').Sample} Sample */

const WIDTH = 320;
const TOP = 14;
const BASE = 104;
const MOST_GRID_LINES = 3;

/** @type {{ field: 'totalCells' | 'cells' | 'income', name: string, format: (value: number) => string }[]} */
const GRAPHS = [
  { field: 'totalCells', name: 'All cells', format: formatCount },
  { field: 'income', name: 'Biomass a second', format: formatRate },
];

/** On a scale of powers of ten, from 1 up. @param {Sample[]} samples @param {(typeof GRAPHS)[number]} graph */
function drawPlot(samples, { field, name, format }) {
  const powers = samples.map((sample) => Math.log10(Math.max(sample[field], 1)));
  const highest = Math.max(1, ...powers);
  const step = Math.ceil(Math.floor(highest) / MOST_GRID_LINES);
  const lines = Math.floor(highest / step);
  const [first, last] = [samples[0], samples[samples.length - 1]];
  const xOf = (/** @type {number} */ seconds) =>
    (WIDTH * (seconds - first.seconds)) / (last.seconds - first.seconds || 1);
  const yOf = (/** @type {number} */ power) => BASE - ((BASE - TOP) * power) / highest;
  const points = samples
    .map((sample, i) => `${xOf(sample.seconds).toFixed(1)},${yOf(powers[i]).toFixed(1)}`)
    .join(' ');
  const grid = Array.from({ length: lines + 1 }, (_, i) => i * step).flatMap((power) => [
    svgElement('line', { x2: WIDTH, y1: yOf(power), y2: yOf(power) }),
    power ? svgElement('text', { y: yOf(power) - 4 }, formatCount(Number(`1e${power}`))) : '',
  ]);
  const summary = `${name}, from ${format(first[field])} to ${format(last[field])}, on a logarithmic scale`;
  return svgElement(
    'svg',
    { viewBox: `0 0 ${WIDTH} ${BASE + 16}`, role: 'img', 'aria-label': summary },
    svgElement('polygon', { points: `0,${BASE} ${points} ${WIDTH},${BASE}` }),
    ...grid,
    svgElement('polyline', { points }),
    svgElement('text', { y: BASE + 14 }, formatDuration(first.seconds)),
    svgElement('text', { x: WIDTH, y: BASE + 14, 'text-anchor': 'end' }, formatDuration(last.seconds)),
  );
}

/** @param {(typeof GRAPHS)[number]} graph */
function createGraph(graph) {
  const reading = element('span');
  const plot = element('div');
  const caption = element('figcaption', {}, element('span', { class: 'eyebrow' }, graph.name), reading);
  const node = element('figure', { class: 'graph', 'data-field': graph.field }, caption, plot);
  return {
    node,
    /** @param {Sample[]} samples */
    update(samples) {
      setShown(node, samples.length > 1);
      if (samples.length < 2) return;
      setText(reading, graph.format(samples[samples.length - 1][graph.field]));
      plot.replaceChildren(drawPlot(samples, graph));
    },
  };
}

/** @typedef {{ name: string, gain: number, text: string }} Bequest */

/** @param {Bequest} first */
function createBequest({ name, text }) {
  const reading = element('span', { class: 'cost' });
  return {
    node: element('div', { class: 'card' }, entry(name, text), reading),
    update: (/** @type {Bequest} */ { gain }) => setText(reading, `×${gain.toFixed(2)}`),
  };
}

/** @param {import('../hud/link.js').Link} link */
export function buildHistory(link) {
  const waiting = element('p', { class: 'muted' }, 'The graphs begin in a few seconds.');
  const graphs = GRAPHS.map(createGraph);
  const heading = element('h3', {}, 'The lineage');
  const bequests = element('div', { class: 'stack' });
  const showBequests = keyedList(bequests, (/** @type {Bequest} */ { name }) => name, createBequest);
  const show = whenChanged(
    (/** @type {import('../hud-model.js').Answers['history']} */ { samples, lineage }) => {
      setShown(waiting, samples.length < 2);
      for (const graph of graphs) graph.update(samples);
      setShown(heading, lineage?.length);
      showBequests(lineage);
    },
  );
  const node = element(
    'div',
    { class: 'stack' },
    waiting,
    ...graphs.map((graph) => graph.node),
    heading,
    bequests,
  );
  return { node, refresh: () => show(link.ask('history')) };
}
