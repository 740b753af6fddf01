// The hexagonal lattice that is painted on. A site is one number, and row 0 is the mirror's line.

/** @typedef {import('./model.js').Kind} Kind */
/** @typedef {Map<number, Kind>} Cells */
/** @typedef {{ x: number, y: number }} Point In cell radii. */

const SPAN = 1 << 15;
const ROW_PITCH = Math.sqrt(3);
/** @type {Record<Kind, string>} */
const LETTERS = { stem: 'o', leaf: 'l', muscle: 'm', shell: 's', nerve: 'n' };
const KINDS = new Map(Object.entries(LETTERS).map(([kind, letter]) => [letter, /** @type {Kind} */ (kind)]));

/** The sum of two sites is a site, so one also serves as a step. @param {number} column @param {number} row */
export const siteAt = (column, row) => row * SPAN + column;
/** @param {number} site */
export const rowOf = (site) => Math.round(site / SPAN) + 0;
/** @param {number} site */
export const columnOf = (site) => site - rowOf(site) * SPAN;
/** @param {number} site */
export const mirrorOf = (site) => siteAt(columnOf(site), -rowOf(site));
/** @param {number} site @returns {Point} */
export const placeOf = (site) => ({ x: columnOf(site), y: rowOf(site) * ROW_PITCH });

const STEPS = [siteAt(2, 0), siteAt(1, 1), siteAt(-1, 1), siteAt(-2, 0), siteAt(-1, -1), siteAt(1, -1)];

/** @param {number} site */
export const neighboursOf = (site) => STEPS.map((step) => site + step);

/** @param {Point} point */
export function siteNear({ x, y }) {
  const above = Math.floor(y / ROW_PITCH);
  const [first, second] = [above, above + 1].map((row) => siteAt(row + 2 * Math.round((x - row) / 2), row));
  const distance = (/** @type {number} */ site) => Math.hypot(placeOf(site).x - x, placeOf(site).y - y);
  return distance(first) <= distance(second) ? first : second;
}

/** An unbroken line of sites. @param {Point} from @param {Point} to */
export function sitesAlong(from, to) {
  const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
  const points = Array.from({ length: steps + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / steps,
    y: from.y + ((to.y - from.y) * i) / steps,
  }));
  return [...new Set(points.map(siteNear))];
}

/** Of their centres. With no sites, it is the origin. @param {Iterable<number>} sites */
export function boundsOf(sites) {
  const places = [...sites].map(placeOf);
  if (places.length === 0) places.push({ x: 0, y: 0 });
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** The sites joined to `start` that pass the test. It gives up past `most`. @param {number} start @param {(site: number) => boolean} belongs */
export function flood(start, belongs, most = Number.POSITIVE_INFINITY) {
  const found = new Set([start]);
  for (const site of found) {
    if (found.size > most) break;
    for (const next of neighboursOf(site)) if (belongs(next)) found.add(next);
  }
  return found;
}

/** The largest first. @param {Cells} cells */
export function piecesOf(cells) {
  /** @type {Set<number>[]} */
  const pieces = [];
  for (const site of cells.keys()) {
    if (!pieces.some((piece) => piece.has(site))) pieces.push(flood(site, (next) => cells.has(next)));
  }
  return pieces.sort((a, b) => b.size - a.size);
}

/** The step from the engine's row 0 and column 0 to these cells' own. @param {Cells} cells */
export function cornerOf(cells) {
  const { left, top } = boundsOf(cells.keys());
  return siteAt(left, Math.round(top / ROW_PITCH));
}

/** @param {Cells} cells */
export function toDrawing(cells) {
  const corner = cornerOf(cells);
  /** @type {string[]} */
  const rows = [];
  for (const [site, kind] of [...cells].sort(([a], [b]) => a - b)) {
    const row = rowOf(site - corner);
    rows[row] = (rows[row] ?? '').padEnd(columnOf(site - corner)) + LETTERS[kind];
  }
  return Array.from(rows, (row) => row ?? '');
}

/** It lies across the mirror's line. @param {string[]} drawing A sound one. @returns {Cells} */
export function fromDrawing(drawing) {
  const top = -Math.floor((drawing.length - 1) / 2);
  const left = (drawing[0].search(/\S/) + top) & 1;
  /** @type {Cells} */
  const cells = new Map();
  drawing.forEach((letters, row) => {
    for (const { 0: letter, index } of letters.matchAll(/\S/g)) {
      cells.set(siteAt(left + index, top + row), KINDS.get(letter) ?? 'stem');
    }
  });
  return cells;
}
