// Which part of the lattice the board shows. It makes room round the drawing until the player zooms or pans.
import { clamp } from '../dom.js';
import { boundsOf, placeOf } from './lattice.js';

/** @typedef {import('./lattice.js').Point} Point */

/** In cell radii, round the outermost centres: the room that it makes, and the least that it leaves. */
const [ROOM, LEAST_ROOM] = [5.5, 2.6];
/** One more ring of cells fits before it moves. */
const SLACK = 2.1;
/** In pixels to a cell's radius. */
const [LEAST_SCALE, MOST_FITTED_SCALE, MOST_SCALE] = [0.15, 23, 48];
const EASING_MS = 90;

export class Lens {
  width = 1;
  height = 1;
  now = { x: 0, y: 0, scale: 1 };
  goal = this.now;
  isFitted = true;

  /** @param {Point} px From the board's corner. @returns {Point} */
  toLattice({ x, y }) {
    const { now } = this;
    return { x: now.x + (x - this.width / 2) / now.scale, y: now.y + (y - this.height / 2) / now.scale };
  }

  #room() {
    return this.width < 480 ? ROOM - 1.5 : ROOM;
  }

  /** @param {Iterable<number>} sites */
  fit(sites) {
    const { left, right, top, bottom } = boundsOf(sites);
    const room = this.#room();
    const scale = Math.min(this.width / (right - left + 2 * room), this.height / (bottom - top + 2 * room));
    this.goal = {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      scale: clamp(scale, LEAST_SCALE, MOST_FITTED_SCALE),
    };
    this.isFitted = true;
  }

  /** It moves only if it must, so that the next touch lands where it was aimed. @param {number[]} sites */
  makeRoom(sites) {
    if (this.isFitted && !sites.every((site) => this.holds(site, Math.max(this.#room() - SLACK, LEAST_ROOM))))
      this.fit(sites);
  }

  /** @param {number} site @param {number} room Round it; less than 0 reaches past the edge. */
  holds(site, room, { x, y, scale } = this.goal) {
    const place = placeOf(site);
    return (
      (Math.abs(place.x - x) + room) * scale <= this.width / 2 &&
      (Math.abs(place.y - y) + room) * scale <= this.height / 2
    );
  }

  /** Slides just far enough to show it. @param {number} site */
  reveal(site) {
    const [place, { x, y, scale }] = [placeOf(site), this.goal];
    const [across, down] = [this.width, this.height].map((px) => Math.max(px / 2 / scale - 1.2, 0));
    this.goal = {
      x: clamp(x, place.x - across, place.x + across),
      y: clamp(y, place.y - down, place.y + down),
      scale,
    };
  }

  /** Carries what lies at one pixel to another, magnified. @param {Point} from @param {Point} to @param {number} [factor] */
  steer(from, to, factor = 1) {
    const held = this.toLattice(from);
    const scale = clamp(this.now.scale * factor, LEAST_SCALE, MOST_SCALE);
    this.goal = {
      x: held.x - (to.x - this.width / 2) / scale,
      y: held.y - (to.y - this.height / 2) / scale,
      scale,
    };
    this.now = this.goal;
    this.isFitted = false;
  }

  /** @param {number} factor */
  zoom(factor) {
    const middle = { x: this.width / 2, y: this.height / 2 };
    this.steer(middle, middle, factor);
  }

  /** @param {number} ms Infinity arrives at once. */
  ease(ms) {
    const { now, goal } = this;
    const gap =
      Math.hypot(goal.x - now.x, goal.y - now.y) * goal.scale + 300 * Math.abs(goal.scale / now.scale - 1);
    const left = Math.exp(-ms / EASING_MS);
    const toward = (/** @type {'x' | 'y' | 'scale'} */ key) => goal[key] + (now[key] - goal[key]) * left;
    this.now = gap * left < 0.5 ? goal : { x: toward('x'), y: toward('y'), scale: toward('scale') };
  }
}
