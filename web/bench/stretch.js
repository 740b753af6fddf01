// Makes a body longer or wider by repeating its middle slice, or shorter or slimmer by taking slices out.
// Its ends keep their organs, and a belly grows with it.
import { boundsOf, columnOf, rowOf, siteAt, siteNear } from './lattice.js';

/** @typedef {import('./lattice.js').Cells} Cells */

/** Moves the end on `side` of the column `waist` outward. @param {Cells} cells @param {number} waist @param {number} side 1 or -1. @param {number} slices Of two columns each. */
function lengthen(cells, waist, side, slices) {
  /** @type {Cells} */
  const result = new Map();
  const step = siteAt(2 * side, 0);
  for (const [site, kind] of cells) {
    const out = side * (columnOf(site) - waist);
    if (out <= 0) result.set(site, kind);
    else if (out + 2 * slices > 0) result.set(site + slices * step, kind);
    for (let copy = 1; out > -2 && out <= 0 && copy <= slices; copy++) result.set(site + copy * step, kind);
  }
  return result;
}

/** Moves both flanks of the row `spine` outward. @param {Cells} cells @param {number} spine @param {number} rows */
function widen(cells, spine, rows) {
  /** @type {Cells} */
  const result = new Map();
  for (const [site, kind] of cells) {
    const out = rowOf(site) - spine;
    const shifts =
      out === 0 ? Array.from({ length: 2 * rows + 1 }, (_, i) => i - rows) : [Math.sign(out) * rows];
    if (Math.abs(out) + rows < 0) continue;
    for (const shift of shifts) result.set(site + siteAt(shift & 1, shift), kind);
  }
  return result;
}

/** As if the site `from` had been pulled to `to`, along the one axis that the pull favours. @param {Cells} cells @param {number} from @param {number} to */
export function stretch(cells, from, to) {
  const { left, right, top, bottom } = boundsOf(cells.keys());
  const [waist, spine] = [Math.round((left + right) / 2), rowOf(siteNear({ x: 0, y: (top + bottom) / 2 }))];
  const [across, down] = [Math.trunc(columnOf(to - from) / 2), rowOf(to - from)];
  if (Math.abs(across) >= Math.abs(down)) {
    const side = Math.sign(columnOf(from) - waist) || Math.sign(across) || 1;
    const slices = side * across;
    return lengthen(cells, waist + side * Math.min(slices, 0), side, slices);
  }
  return widen(cells, spine, (Math.sign(rowOf(from) - spine) || Math.sign(down)) * down);
}
