// The drawing in hand, and the strokes that change it. Unlike a design, it may be in pieces or of any size.
import { columnOf, flood, mirrorOf, neighboursOf, rowOf, siteAt } from './lattice.js';
import { stretch } from './stretch.js';

/** @typedef {import('./lattice.js').Cells} Cells */
/** @typedef {import('./model.js').Kind | 'eraser'} Paint */
/** @typedef {'brush' | 'wide' | 'fill' | 'stretch' | 'move'} Tool */

const MOST_UNDOS = 200;
/** Past any budget, so that a stroke can overshoot, and no hollow that is larger is filled. */
const MOST_CELLS = 1500;

/** @param {Cells} a @param {Cells} b */
const areAlike = (a, b) => a.size === b.size && [...a].every(([site, kind]) => b.get(site) === kind);

export class Sketch {
  /** Never changed in place, so a new map means a new drawing. @type {Cells} */
  cells = new Map();
  /** @type {Paint} */
  paint = 'stem';
  /** @type {Tool} */
  tool = 'brush';
  isMirrored = true;
  /** @type {Cells[]} */
  past = [];
  /** @type {Cells[]} */
  future = [];
  /** @type {{ before: Cells, start: number, paint: Paint, piece: Set<number> } | undefined} */
  stroke;

  /** Starts afresh, with nothing to undo. @param {Cells} cells */
  reset(cells) {
    Object.assign(this, { cells, past: [], future: [], stroke: undefined });
  }

  /** Whether the tool moves cells, and paints none. */
  isShaping() {
    return this.tool === 'move' || this.tool === 'stretch';
  }

  /** The sites that a touch there would paint. @param {number} site */
  reach(site) {
    return this.#withMirrors(this.tool === 'wide' ? [site, ...neighboursOf(site)] : [site]);
  }

  /** Begins a stroke, and says why if it can do nothing. @param {number} site @param {Paint} paint */
  press(site, paint = this.paint) {
    const before = this.cells;
    const piece =
      this.tool === 'move' && before.has(site) ? flood(site, (next) => before.has(next)) : new Set();
    this.stroke = { before, start: site, paint, piece };
    return this.tool === 'fill' ? this.#fill(site, paint) : this.drag([site]);
  }

  /** @param {number[]} sites That the stroke has passed through since it last moved. */
  drag(sites) {
    if (!this.stroke || this.tool === 'fill') return;
    if (this.tool === 'stretch')
      return this.#take(stretch(this.stroke.before, this.stroke.start, sites[sites.length - 1]));
    if (this.tool === 'move') return this.#shift(this.stroke, sites[sites.length - 1] - this.stroke.start);
    this.#put(
      sites.flatMap((site) => this.reach(site)),
      this.stroke.paint,
    );
  }

  /** Makes the stroke one step to undo. */
  release() {
    const before = this.stroke?.before;
    this.stroke = undefined;
    if (!before || areAlike(before, this.cells)) return;
    this.past = [...this.past.slice(1 - MOST_UNDOS), before];
    this.future = [];
  }

  cancel() {
    this.cells = this.stroke?.before ?? this.cells;
    this.stroke = undefined;
  }

  undo() {
    this.#travel('past', 'future');
  }

  redo() {
    this.#travel('future', 'past');
  }

  /** @param {'past' | 'future'} from @param {'past' | 'future'} to */
  #travel(from, to) {
    this.release();
    const cells = this[from].pop();
    if (!cells) return;
    this[to].push(this.cells);
    this.cells = cells;
  }

  /** @param {Cells} cells */
  #take(cells) {
    if (cells.size <= MOST_CELLS && !areAlike(cells, this.cells)) this.cells = cells;
  }

  /** @param {number[]} sites */
  #withMirrors(sites) {
    return this.isMirrored ? [...new Set([...sites, ...sites.map(mirrorOf)])] : sites;
  }

  /** @param {number[]} sites @param {Paint} paint */
  #put(sites, paint) {
    const cells = new Map(this.cells);
    for (const site of sites) {
      if (paint === 'eraser') cells.delete(site);
      else if (cells.size < MOST_CELLS || cells.has(site)) cells.set(site, paint);
    }
    this.#take(cells);
  }

  /** @param {number} start @param {Paint} paint */
  #fill(start, paint) {
    const kind = this.cells.get(start);
    const patch = flood(start, (site) => this.cells.get(site) === kind, MOST_CELLS);
    if (patch.size > MOST_CELLS) return 'That is open water. Fill takes a patch of one kind, or a hollow.';
    this.#put(this.#withMirrors([...patch]), paint);
  }

  /** A piece that lies off the mirror's line takes its reflection along. @param {NonNullable<Sketch['stroke']>} stroke @param {number} step */
  #shift({ before, piece }, step) {
    const twins = [...piece].map(mirrorOf);
    const hasTwin = this.isMirrored && twins.every((site) => before.has(site) && !piece.has(site));
    const moves = [...piece].map((site) => [site, site + step]);
    if (hasTwin) moves.push(...twins.map((site) => [site, site + siteAt(columnOf(step), -rowOf(step))]));
    const cells = new Map(before);
    for (const [from] of moves) cells.delete(from);
    for (const [from, to] of moves) cells.set(to, before.get(from) ?? 'stem');
    this.#take(cells);
  }
}
