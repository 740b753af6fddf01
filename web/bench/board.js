// The surface that is painted on: the lattice, the body, the mirror's line and the brush.
import { element } from '../dom.js';
import { followSettings } from '../settings.js';
import { placeOf, rowOf, siteAt, siteNear } from './lattice.js';
import { Lens } from './lens.js';
import { ring } from './organ-art.js';
import { fillDiscs, paintBody, readInks, stroke } from './painter.js';

/** @typedef {ReturnType<typeof createBoard>} Board */
/** @typedef {import('./organ-art.js').Pen} Pen */

const BUDDING_MS = 180;
/** A larger body holds still, so that drawing it leaves time for its trial. */
const MOST_LIVELY_CELLS = 150;
const LIVELY_FRAME_MS = 30;
const LEAST_LATTICE_SCALE = 5;

/** @param {Pen} pen @param {Lens} lens @param {import('./painter.js').Inks} inks @param {boolean} isMirrored */
function paintLattice(pen, lens, inks, isMirrored) {
  const [low, high] = [lens.toLattice({ x: 0, y: 0 }), lens.toLattice({ x: lens.width, y: lens.height })];
  const sites = [];
  for (
    let row = rowOf(siteNear(low));
    lens.now.scale >= LEAST_LATTICE_SCALE && row <= rowOf(siteNear(high));
    row++
  ) {
    for (let column = row + 2 * Math.floor((low.x - row) / 2); column <= high.x; column += 2)
      sites.push(siteAt(column, row));
  }
  fillDiscs(pen, sites, 0.1, inks.muted, 0.35);
  if (!isMirrored) return;
  pen.setLineDash([0.4, 0.4]);
  stroke(pen, inks.muted, 1 / lens.now.scale, 0.45, () => {
    pen.moveTo(low.x, 0);
    pen.lineTo(high.x, 0);
  });
  pen.setLineDash([]);
}

/** @param {Pen} pen @param {import('./sketch.js').Sketch} sketch @param {number} cursor @param {import('./painter.js').Inks} inks */
function paintBrush(pen, sketch, cursor, inks) {
  const sites = sketch.isShaping() ? [] : sketch.reach(cursor);
  if (sketch.paint === 'eraser') fillDiscs(pen, sites, 1, inks.deep, 0.5);
  else fillDiscs(pen, sites, 0.9, inks[sketch.paint], 0.3);
  stroke(pen, inks.ink, 0.1, 0.9, () => ring(pen, placeOf(cursor).x, placeOf(cursor).y, 1.05));
}

/** @param {import('./sketch.js').Sketch} sketch @param {() => void} redraw Asks for a frame. */
export function createBoard(sketch, redraw) {
  const node = element('canvas', {
    class: 'board',
    tabindex: 0,
    role: 'application',
    'aria-label': 'The drawing',
  });
  const pen = /** @type {Pen} */ (node.getContext('2d'));
  const lens = new Lens();
  let inks = readInks();
  /** When each cell that is still budding was painted. @type {Map<number, number>} */
  const buds = new Map();
  /** All that the picture on the canvas depends on. @type {unknown[]} */
  let drawn = [];
  let [drawnCells, lastFrame] = [sketch.cells, 0];

  const board = {
    node,
    lens,
    /** The site that is pointed at. @type {number | undefined} */
    cursor: undefined,

    /** Shows the whole drawing at once. */
    frame() {
      lens.fit(sketch.cells.keys());
      lens.ease(Number.POSITIVE_INFINITY);
      drawnCells = sketch.cells;
    },

    /** @param {import('./body.js').Body} body */
    update(body) {
      const now = performance.now();
      const isStill = document.documentElement.dataset.motion === 'reduced';
      const isLively = !isStill && body.cells.size <= MOST_LIVELY_CELLS;
      if (!sketch.stroke) {
        if (drawn[0] !== body || drawn[1]) lens.makeRoom([...body.cells.keys()]);
        lens.ease(isStill ? Number.POSITIVE_INFINITY : now - lastFrame);
      }
      lastFrame = now;
      if (isLively) noteBuds(body.cells, now);
      else buds.clear();
      drawnCells = body.cells;
      const beat = isLively ? Math.floor(now / LIVELY_FRAME_MS) : 0;
      const picture = [
        body,
        sketch.stroke,
        lens.now,
        inks,
        board.cursor,
        sketch.paint,
        sketch.tool,
        sketch.isMirrored,
        beat,
      ];
      if (picture.some((part, i) => part !== drawn[i])) paint(body, now, isLively);
      drawn = picture;
    },
  };

  /** @param {import('./lattice.js').Cells} cells @param {number} now */
  function noteBuds(cells, now) {
    for (const [site, at] of buds) if (now - at > BUDDING_MS) buds.delete(site);
    if (cells === drawnCells || sketch.isShaping()) return;
    for (const [site, kind] of cells) if (drawnCells.get(site) !== kind) buds.set(site, now);
  }

  /** @param {import('./body.js').Body} body @param {number} now @param {boolean} isLively */
  function paint(body, now, isLively) {
    const [width, height] = [lens.width, lens.height].map((px) => Math.round(px * devicePixelRatio));
    if (node.width !== width || node.height !== height) Object.assign(node, { width, height });
    const scale = lens.now.scale * devicePixelRatio;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, width / 2 - lens.now.x * scale, height / 2 - lens.now.y * scale);
    paintLattice(pen, lens, inks, sketch.isMirrored);
    paintBody(pen, body, inks, isLively ? now / 1000 : 0, (site) => {
      const age = (now - (buds.get(site) ?? Number.NEGATIVE_INFINITY)) / BUDDING_MS;
      if (!lens.holds(site, -4, lens.now)) return 0;
      return age < 1 ? 0.6 + 0.4 * age + 0.35 * Math.sin(Math.PI * age) : 1;
    });
    if (board.cursor !== undefined) paintBrush(pen, sketch, board.cursor, inks);
  }

  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0 || contentRect.height === 0) return;
    Object.assign(lens, { width: contentRect.width, height: contentRect.height });
    if (lens.isFitted) board.frame();
    drawn = [];
    redraw();
  }).observe(node);
  followSettings(() => {
    inks = readInks();
  });
  return board;
}
