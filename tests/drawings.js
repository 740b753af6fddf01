// Drawings to try: as rows of text, and as a map from 'column,row' to a letter while they are being made.
export const LETTERS = [...'olmsn'];
const STEPS = [
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
  [1, -1],
];

const keyOf = (column, row) => `${column},${row}`;
const siteOf = (key) => key.split(',').map(Number);

export function neighboursOf(key) {
  const [column, row] = siteOf(key);
  return STEPS.map(([across, down]) => keyOf(column + across, row + down));
}

/** Row 0 of the map is the drawing's middle one, which is the one to mirror in. */
export function cellsOfRows(rows) {
  const entries = rows.flatMap((text, row) =>
    [...text].flatMap((letter, column) =>
      letter === ' ' ? [] : [[keyOf(column, row - (rows.length >> 1)), letter]],
    ),
  );
  return new Map(entries);
}

export function rowsOf(cells) {
  const sites = [...cells].map(([key, letter]) => [...siteOf(key), letter]);
  const [left, top] = [0, 1].map((axis) => Math.min(...sites.map((site) => site[axis])));
  const rows = [];
  for (const [column, row, letter] of sites) {
    rows[row - top] ??= [];
    rows[row - top][column - left] = letter;
  }
  return Array.from(rows, (row = []) => Array.from(row, (letter = ' ') => letter).join(''));
}

export const countCells = (rows) => rows.join('').replaceAll(' ', '').length;

function isOnePiece(cells) {
  const reached = new Set([cells.keys().next().value]);
  for (const key of reached) {
    for (const next of neighboursOf(key)) if (cells.has(next)) reached.add(next);
  }
  return reached.size === cells.size;
}

function beside(dice, key) {
  const [[column, row], [across, down]] = [siteOf(key), dice.pick(STEPS)];
  return [column + across, row + down];
}

/** A blot of `count` cells in patches of each kind, as a hand would fill it. */
export function scribble(dice, count, { mirrored = false, letters = [...'oolmmsn'] } = {}) {
  const cells = new Map([[keyOf(0, 0), dice.pick(letters)]]);
  const keys = [...cells.keys()];
  while (cells.size < count) {
    const from = dice.pick(keys);
    const [column, row] = beside(dice, from);
    const letter = dice.chance(0.6) ? cells.get(from) : dice.pick(letters);
    for (const key of mirrored ? [keyOf(column, row), keyOf(column, -row)] : [keyOf(column, row)]) {
      if (cells.has(key) || cells.size === count) continue;
      cells.set(key, letter);
      keys.push(key);
    }
  }
  return rowsOf(cells);
}

/** A line one cell thick, which bends with the chance `curl`. */
export function string(dice, count, curl = 0.2) {
  const cells = new Map();
  let [column, row, way] = [0, 0, 0];
  while (cells.size < count) {
    cells.set(keyOf(column, row), dice.pick([...'oomlsn']));
    if (dice.chance(curl)) way = (way + dice.pick([1, 5])) % 6;
    [column, row] = [column + STEPS[way][0], row + STEPS[way][1]];
  }
  return rowsOf(cells);
}

/** A hexagon of `walls` layers, whose outermost has `side` cells to a side. */
export function ring(side, walls, letterAt) {
  const cells = new Map();
  for (let reach = side; reach > side - walls; reach--) {
    let [column, row] = [-reach, -reach];
    for (const [across, down] of STEPS) {
      for (let step = 0; step < reach; step++) {
        cells.set(keyOf(column, row), letterAt(column, row));
        [column, row] = [column + across, row + down];
      }
    }
  }
  return rowsOf(cells);
}

/** The `count` sites nearest a middle, all of one kind. */
export function disc(count, letter) {
  const reach = Math.ceil(Math.sqrt(count));
  const sites = [];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -2 * reach + (row & 1); column <= 2 * reach; column += 2) sites.push([column, row]);
  }
  const distance = ([column, row]) => column ** 2 + 3 * row ** 2;
  sites.sort((a, b) => distance(a) - distance(b));
  return rowsOf(new Map(sites.slice(0, count).map((site) => [keyOf(...site), letter])));
}

/** One small change: up to three dabs of paint or eraser, usually mirrored, that leave one piece of at most `most`. */
export function changed(dice, cells, most) {
  for (;;) {
    const next = new Map(cells);
    const mirrored = dice.chance(0.7);
    for (let dabs = 1 + dice.below(3); dabs > 0; dabs--) {
      const from = dice.pick([...cells.keys()]);
      const [column, row] = dice.chance(0.5) ? beside(dice, from) : siteOf(from);
      const letter = dice.pick([...LETTERS, '', '']);
      for (const key of mirrored ? [keyOf(column, row), keyOf(column, -row)] : [keyOf(column, row)]) {
        if (letter) next.set(key, letter);
        else next.delete(key);
      }
    }
    const differs = next.size !== cells.size || [...next].some(([key, letter]) => cells.get(key) !== letter);
    if (differs && next.size >= 3 && next.size <= most && isOnePiece(next)) return next;
  }
}
