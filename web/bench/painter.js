// Draws a body on a 2D canvas, for the board and for portraits. The pen's unit is a cell's radius.
import { KINDS } from '../hud/icons.js';
import { boundsOf, placeOf } from './lattice.js';
import { EMBLEMS, LIMBS, ring } from './organ-art.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./organ-art.js').Pen} Pen */
/** @typedef {Record<string, string>} Inks */

const BELLY = '#6fd0ff';
const CELL_RADIUS = 0.9;

/** The page's own colours, which follow the settings. @returns {Inks} */
export function readInks() {
  const style = getComputedStyle(document.documentElement);
  const names = [...KINDS, 'deep', 'ink', 'muted', 'gold', 'warning'];
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

/** @param {Pen} pen @param {Iterable<number>} sites @param {number} radius @param {string} ink @param {number} alpha */
export function fillDiscs(pen, sites, radius, ink, alpha) {
  pen.beginPath();
  for (const site of sites) ring(pen, placeOf(site).x, placeOf(site).y, radius);
  Object.assign(pen, { fillStyle: ink, globalAlpha: alpha });
  pen.fill();
}

/** @param {Pen} pen @param {string} ink @param {number} width @param {number} alpha @param {() => void} trace */
export function stroke(pen, ink, width, alpha, trace) {
  pen.beginPath();
  trace();
  Object.assign(pen, { strokeStyle: ink, lineWidth: width, globalAlpha: alpha });
  pen.stroke();
}

/** Its ring is a gauge: whole at full strength, and gold past that. @param {Pen} pen @param {import('./body.js').Organ} organ @param {string} ink @param {Inks} inks @param {number} beat */
function paintOrgan(pen, { organ, strength, angle }, ink, inks, beat) {
  const vigour = Math.min(strength, 1);
  const arc = (/** @type {number} */ share) =>
    pen.arc(0, 0, CELL_RADIUS - 0.05, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  fillDiscs(pen, [0], CELL_RADIUS, ink, 0.14 + 0.34 * vigour + 0.16 * Math.max(strength - 1, 0));
  if (vigour > 0) stroke(pen, ink, 0.12, 1, () => arc(vigour));
  if (strength > 1) stroke(pen, inks.gold, 0.16, 1, () => arc(strength - 1));
  pen.rotate(angle);
  stroke(pen, ink, 0.11, 0.45 + 0.5 * vigour, () => LIMBS[organ]?.(pen, beat, Math.sqrt(strength) / 1.2));
  stroke(pen, inks.ink, 0.11, 0.35 + 0.55 * vigour, () => EMBLEMS[organ]?.(pen, beat, vigour));
}

/** @param {Pen} pen @param {string} ink @param {Inks} inks */
function paintLooseCell(pen, ink, inks) {
  fillDiscs(pen, [0], CELL_RADIUS, ink, 0.3);
  pen.setLineDash([0.25, 0.3]);
  stroke(pen, inks.warning, 0.1, 0.9, () => ring(pen, 0, 0, CELL_RADIUS));
}

/**
 * @param {Pen} pen @param {Body} body @param {Inks} inks
 * @param {number} [seconds] At which its limbs are seen.
 * @param {(site: number) => number} [sizeOf] Of each cell, which is not drawn at 0.
 */
export function paintBody(pen, { cells, organs, belly }, inks, seconds = 0, sizeOf = () => 1) {
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
  const skin = [...organs.keys(), ...belly];
  fillDiscs(pen, skin, 1.34, '#5d63b0', 1);
  fillDiscs(pen, skin, 1.27, '#171a44', 1);
  fillDiscs(pen, belly, 1.2, BELLY, 0.2);
  stroke(pen, BELLY, 0.07, 0.7, () => {
    for (const { x, y } of [...belly].map(placeOf))
      for (const side of [-0.36, 0.36]) ring(pen, x + side, y - side / 2, 0.24);
  });
  for (const [site, kind] of cells) {
    const [{ x, y }, organ, size] = [placeOf(site), organs.get(site), sizeOf(site)];
    if (size === 0) continue;
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    if (organ) paintOrgan(pen, organ, inks[kind], inks, 5 * seconds + 0.6 * x);
    else paintLooseCell(pen, inks[kind], inks);
    pen.restore();
  }
  pen.globalAlpha = 1;
}

/** Draws it as large as a box of the canvas allows. @param {Pen} pen @param {Body} body @param {Inks} inks @param {{ x: number, y: number, width: number, height: number }} box */
export function paintBodyWithin(pen, body, inks, { x, y, width, height }) {
  const LIMB_ROOM = 7;
  const { left, right, top, bottom } = boundsOf(body.cells.keys());
  const scale = Math.min(width / (right - left + LIMB_ROOM), height / (bottom - top + LIMB_ROOM));
  pen.save();
  pen.transform(scale, 0, 0, scale, x + width / 2, y + height / 2);
  pen.translate(-(left + right) / 2, -(top + bottom) / 2);
  paintBody(pen, body, inks);
  pen.restore();
}
