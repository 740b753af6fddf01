// Points are `{ x, y }`, and discs add `r`.

export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0);

export const polar = (centre, angle, radius) => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
});

export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** `turns` times round a circle, from the angle `start`. */
export const circle = (centre, radius, { turns = 1, start = 0 } = {}) =>
  Array.from({ length: Math.round(24 * turns) + 1 }, (_, i) =>
    polar(centre, start + (i * Math.PI) / 12, radius),
  );

/** The item with the least `score`, or undefined. */
export function least(items, score) {
  let best;
  let bestScore = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < bestScore) [best, bestScore] = [item, value];
  }
  return best;
}

export const nearest = (points, to) => least(points, (point) => distance(point, to));

/** A surveyed current's centre line. */
export const pointsOf = (current) => current.points.map(([x, y]) => ({ x, y }));

/** How near a surveyed current comes to a point. */
export const gapTo = (current, point) => distance(nearest(pointsOf(current), point), point);

/** The open universe's cells as `{ id, x, y, kind }`. */
export function cellsOf(game) {
  const { count, id, x, y, kind } = game.cells();
  return Array.from({ length: count }, (_, i) => ({ id: id[i], x: x[i], y: y[i], kind: kind[i] }));
}
