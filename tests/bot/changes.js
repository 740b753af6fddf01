// What a person would try on a body: each change is one idea, and a few strokes of the brush with the mirror on.
import { cellsOfRows, countCells, neighboursOf, rowsOf } from '../drawings.js';

const siteOf = (key) => key.split(',').map(Number);

/** The empty sites that the open water reaches, out to a little beyond the body. */
function waterRound(cells) {
  const sites = [...cells.keys()].map(siteOf);
  const [wide, high] = [0, 1].map((axis) => Math.max(...sites.map((site) => Math.abs(site[axis]))) + 4);
  const [column, row] = sites[0];
  const water = new Set([`${column},${row - 2}`]);
  for (const key of water) {
    for (const next of neighboursOf(key)) {
      const [x, y] = siteOf(next);
      if (!cells.has(next) && Math.abs(x) <= wide && Math.abs(y) <= high) water.add(next);
    }
  }
  return water;
}

/** Gives each cell the letter that `choose` returns, if any. `faces` is how far its open side looks ahead. */
function repaint(rows, choose) {
  const cells = cellsOfRows(rows);
  const water = waterRound(cells);
  for (const [key, letter] of cells) {
    const [column, row] = siteOf(key);
    const open = neighboursOf(key).filter((next) => water.has(next));
    const faces = open.reduce((sum, next) => sum + siteOf(next)[0] - column, 0);
    cells.set(key, choose({ letter, column, row, faces, onRim: open.length > 0 }) || letter);
  }
  return rowsOf(cells);
}

/** Repeats a slice across the body, `at` that share of its length. */
function widen(rows, at = 0.5) {
  const column = Math.round(at * Math.max(...rows.map((row) => row.length)));
  return rows.map((row) => row.padEnd(column)).map((row) => row.slice(0, column) + row.slice(column - 2));
}

/** Moves a hollow body's wall outward by one cell. */
function swell(rows) {
  const cells = cellsOfRows(rows);
  const water = waterRound(cells);
  const isRim = (key) => neighboursOf(key).some((next) => water.has(next));
  const rim = [...cells.keys()].filter(isRim);
  const skin = rim.flatMap(neighboursOf).filter((key) => water.has(key));
  return rowsOf(new Map([...rim, ...skin].map((key) => [key, 'o'])));
}

/** A ring with a wall three cells thick, as large as `cells` allow. */
function ring(cells) {
  const of = (radius) => {
    const sites = new Map();
    for (let row = -20; row <= 20; row++) {
      for (let column = -40 + Math.abs(row % 2); column <= 40; column += 2) {
        const out = Math.hypot(column / 2, 0.866 * row);
        if (out <= radius && out > radius - 2.7) sites.set(`${column},${row}`, 'o');
      }
    }
    return sites;
  };
  let radius = 17;
  while (of(radius).size > cells) radius -= 0.1;
  return rowsOf(of(radius));
}

/** Repeats a change for as long as the body keeps within `cells`. */
function upTo(cells, change, rows) {
  const next = change(rows);
  return countCells(next) > cells ? rows : upTo(cells, change, next);
}

const middleRow = (rows, edit) => rows.map((row, i) => (i === (rows.length - 1) / 2 ? edit(row) : row));

/** Each takes the rows and the budget, and gives new rows. */
export const CHANGES = {
  'trim its ends': (rows) => middleRow(rows, (row) => ` ${row.slice(1).trimEnd().slice(0, -1)}`),
  'scoop out its belly': (rows) =>
    middleRow(rows, (row) => row.replace(/(?<=\S )\S( {3,})\S(?= \S)/, ' $1 ')),
  'draw it out': (rows) => widen(rows),
  'draw it out in full': (rows, budget) => upTo(budget, widen, rows),
  'draw it out by half': (rows) => upTo(1.5 * countCells(rows), widen, rows),
  'enlarge it': (rows, budget) => upTo(budget, widen, upTo(0.9 * budget, swell, rows)),
  'round it out': (_rows, budget) => ring(budget),
  'streamline it': (rows) => rows.slice(2, -2),
  'give it tails': (rows) => repaint(rows, ({ faces }) => faces <= -2 && 'm'),
  'give it teeth': (rows) => repaint(rows, ({ faces, letter }) => faces > 0 && letter === 'o' && 's'),
  'give it a spine of Leaves': (rows) => repaint(rows, ({ row }) => row === 0 && 'l'),
  'line it with Leaves': (rows) =>
    repaint(rows, ({ row, faces, onRim }) => (!onRim || (row === 0 && faces > 0)) && 'l'),
};

/** How many sites a change paints or erases, on one side of the mirror. */
export function strokesBetween(before, after) {
  const count = (rows, letter) => rows.join('').split(letter).length;
  return (
    [...'olmsn'].reduce((sum, letter) => sum + Math.abs(count(after, letter) - count(before, letter)), 2) / 2
  );
}
