// Draws a factory as a careless hand would.
import { bearing, distance, polar } from './bot/geometry.js';

/** The points of a line at steps of about two units. */
export function along(corners) {
  const sides = corners.slice(1).flatMap((to, i) => {
    const from = corners[i];
    const steps = Math.ceil(distance(from, to) / 2);
    const at = (step) => polar(from, bearing(from, to), (distance(from, to) * (step + 1)) / steps);
    return Array.from({ length: steps }, (_, step) => at(step));
  });
  return [corners[0], ...sides];
}

/** Runs on past its last point by `units`, or stops that far short if they are negative. */
function runOn(points, units) {
  if (units < 0) return points.slice(0, Math.max(4, points.length + Math.round(units / 2)));
  const end = points.at(-1);
  return [...points.slice(0, -1), ...along([end, polar(end, bearing(points.at(-3), end), units + 0.1)])];
}

/**
 * Strokes that stand for the `lines`: each is split in up to three, and each piece is shifted, shaken, cut
 * short or overshot at both ends, and perhaps reversed. They come in any order. `next` gives random numbers.
 */
export function sloppily(lines, next) {
  const between = (low, high) => low + (high - low) * next();
  const split = (points) => {
    const pieces = Math.min(1 + Math.floor(3 * next()), Math.floor(points.length / 10));
    const cuts = Array.from({ length: pieces - 1 }, (_, i) => (i + between(0.8, 1.2)) / pieces);
    const ends = [0, ...cuts, 1].map((share) => Math.round(share * (points.length - 1)));
    return ends.slice(1).map((end, i) => points.slice(ends[i], end + 1));
  };
  const spoil = (piece) => {
    const shift = polar({ x: 0, y: 0 }, between(0, 7), between(0, 1.5));
    const stretched = runOn(runOn(piece, between(-3, 7)).toReversed(), between(-3, 7));
    const shaken = stretched.map(({ x, y }) => polar({ x: x + shift.x, y: y + shift.y }, between(0, 7), 0.4));
    return next() < 0.5 ? shaken : shaken.toReversed();
  };
  return lines
    .flatMap((line) => split(along(line)))
    .map((piece) => ({ stroke: spoil(piece), turn: next() }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ stroke }) => stroke);
}
