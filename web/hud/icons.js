// Line icons on a 24 by 24 grid, and the shapes of the five kinds of cell.
import { svgElement } from '../dom.js';

/** @param {number} x @param {number} y @param {number} radius */
const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** @type {Record<string, string>} */
const ICONS = {
  stir: 'M12 12a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7.5 7.5 0 0 1-15 0a9 9 0 0 1 4-7.5',
  feed: `M12 3c3 4 5 6.5 5 9.2a5 5 0 0 1-10 0C7 9.5 9 7 12 3${ring(6, 20, 0.5)}${ring(12, 21, 0.5)}${ring(18, 20, 0.5)}`,
  draw: 'M3 18c7 2 9-1 9-5s2-6.5 8.5-6M17.5 3.5L21 7l-3.5 3.5',
  erase:
    'M9 19.5l-4.6-4.6a1.5 1.5 0 0 1 0-2.1l8.4-8.4a1.5 1.5 0 0 1 2.1 0l5.2 5.2a1.5 1.5 0 0 1 0 2.1l-7.8 7.8M9 19.5h11M8.5 8.7l7.3 7.3',
  line: 'M2.5 13h4.5l2.5-7.5 4.5 13 2.5-5.5h5',
  cell: `${ring(12, 12, 8)}${ring(13.5, 10.5, 2.5)}`,
  enclose: `${ring(12, 12, 9)}${ring(9, 10, 2)}${ring(15, 10, 2)}${ring(12, 15.2, 2)}`,
  evolve: `M12 21v-6c0-3-5.5-3-5.5-6.5M12 15c0-3 5.5-3 5.5-6.5${ring(6.5, 6, 2.5)}${ring(17.5, 6, 2.5)}`,
  undo: 'M8.5 5L4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-3',
  redo: 'M15.5 5l4 4-4 4M19.5 9H10a5 5 0 0 0 0 10h3',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13l10.5-6.5z',
  fast: 'M5.5 6.5L11 12l-5.5 5.5M13 6.5l5.5 5.5-5.5 5.5',
  menu: 'M5 7.5h14M5 12h14M5 16.5h14',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  back: 'M14.5 6l-6 6 6 6',
  arrow: 'M9.5 6l6 6-6 6',
  check: 'M5.5 12.5l4.5 4.5 8.5-9.5',
  warning: 'M12 4l9 15.5H3zM12 10v4M12 16.8v.1',
  graph: 'M4 4v16h16M7.5 16c5 0 6-3 7-5.5S17 6 20 6',
  guide: 'M12 7C10 5 7 5 3.5 5v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13',
  name: `M3.5 4.5h8l9 9-7 7-10-10z${ring(8, 8.5, 1)}`,
  gene: 'M7.5 3c0 9 9 9 9 18M16.5 3c0 9-9 9-9 18M7.8 5h8.4M7.8 19h8.4M9.3 8.5h5.4M9.3 15.5h5.4',
  award: `${ring(12, 9, 5.5)}M8.7 13.5L7.5 21l4.5-2.5 4.5 2.5-1.2-7.5`,
  card: `M3.5 5.5h17v13h-17z${ring(9, 12, 2.5)}M14.5 10.5h3M14.5 13.5h3`,
  save: 'M12 4v10M8 10.5l4 4 4-4M4.5 15v4.5h15V15',
  lab: 'M9 3.5h6M10 3.5v6L4.8 18.5a1.3 1.3 0 0 0 1.2 2h12a1.3 1.3 0 0 0 1.2-2L14 9.5v-6M7 15h10',
  settings: `M4 8h8M17 8h3M4 16h3M12 16h8${ring(14.5, 8, 2.5)}${ring(9.5, 16, 2.5)}`,
  keys: 'M2.5 6.5h19v11h-19zM8 14.5h8M6 10.5h.1M10 10.5h.1M14 10.5h.1M18 10.5h.1',
  help: `${ring(12, 12, 8.5)}M9.5 9.7a2.5 2.5 0 1 1 3.8 2.1c-.9.6-1.3 1-1.3 1.9M12 16.5v.1`,
  credits: `${ring(12, 12, 8.5)}M12 11v5.5M12 7.7v.1`,
  bench: 'M20.5 3.5c-4 1.5-8.5 6-10.5 9.5l2 2c3.5-2 7-7 8.5-11.5M8.5 15c-3 0-2 4-5 5 4 1.5 7.5 0 7-3',
  book: 'M5 18.5V5.5a2 2 0 0 1 2-2h12v13H7a2 2 0 0 0 0 4h12M9.5 10c1.5-3 6-2.5 6 0s-4.5 3-6 0',
  share: 'M12 14.5v-11M8 7l4-3.5 4 3.5M8 11H5v9h14v-9h-3',
  wide: [
    [12, 12],
    [5.5, 12],
    [18.5, 12],
    [8.75, 6.4],
    [15.25, 6.4],
    [8.75, 17.6],
    [15.25, 17.6],
  ]
    .map(([x, y]) => ring(x, y, 2))
    .join(''),
  fill: 'M8.5 3l9 9-6.5 6.5a1.5 1.5 0 0 1-2 0L4 13.5a1.5 1.5 0 0 1 0-2l6.5-6.5M4 12.5h13M20 15.5c2 3 1.5 4.5 0 4.5s-2-1.5 0-4.5',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  stretch: 'M9.5 7h5a5 5 0 0 1 0 10h-5a5 5 0 0 1 0-10M2.5 9.5L.8 12l1.7 2.5M21.5 9.5l1.7 2.5-1.7 2.5M12 7v10',
  mirror: 'M3 12h2M8.3 12h2M13.7 12h2M19 12h2M6 9h12L6 3.5zM6 15h12L6 20.5z',
  zoomIn: 'M6.5 12h11M12 6.5v11',
  zoomOut: 'M6.5 12h11',
  fit: `M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15${ring(12, 12, 2.5)}`,
  whole: `${ring(12, 12, 8.5)}${ring(9.5, 13.5, 1.5)}`,
  restart: 'M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5',
  fullscreen: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
};

/** @type {Record<import('../hud-model.js').Kind, string>} */
const KIND_SHAPES = {
  stem: ring(12, 12, 8),
  leaf: 'M4 20C2.5 9 9 3 20.5 3.5 21 15 15 21.5 4 20l9-9',
  muscle: 'M1 12q11-10.5 22 0-11 10.5-22 0',
  shell: 'M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z',
  nerve: 'M12 2l2.6 7.2 7.4.300-5.8 4.7 2 7.3-6.2-4.2-6.2 4.2 2-7.3L2 9.5l7.4-.3z',
};

export const KINDS = /** @type {import('../hud-model.js').Kind[]} */ (Object.keys(KIND_SHAPES));

/** A name without an icon of its own gets a plain cell. @param {string} name */
export function icon(name) {
  return lineIcon(ICONS[name] ?? ICONS.cell);
}

/** @param {string} outline SVG path data. */
export function lineIcon(outline) {
  const path = svgElement('path', { d: outline });
  return svgElement('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, path);
}

/** @param {import('../hud-model.js').Kind} kind */
export function kindIcon(kind) {
  const attributes = {
    class: 'kind',
    'data-kind': kind,
    viewBox: '0 0 24 24',
    role: 'img',
    'aria-label': kind,
  };
  return svgElement('svg', attributes, svgElement('path', { d: KIND_SHAPES[kind] }));
}
