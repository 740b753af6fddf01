// Geometry for the drawings. A point is [x, y], a shape is a list of points, and angles are in radians.

export const TAU = 2 * Math.PI;

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

// Calls `make` at `count` even steps from 0 to 1, both included.
export const sample = (count, make) => times(count, (i) => make(i / (count - 1)));

// Calls `make` at `count` even angles.
export const around = (count, make) => times(count, (i) => make((TAU * i) / count, i));

export const lerp = (from, to, t) => from + (to - from) * t;

// A bell curve of height 1.
export const bump = (x, centre, width) => Math.exp(-(((x - centre) / width) ** 2));

export const polar = (angle, radius, [x, y] = [0, 0]) => [
  x + radius * Math.cos(angle),
  y + radius * Math.sin(angle),
];

export const radial = (radiusAt, count = 360) => around(count, (angle) => polar(angle, radiusAt(angle)));

export const ray = (angle, from, to, centre) => [polar(angle, from, centre), polar(angle, to, centre)];

export const move = (shape, [dx, dy]) => shape.map(([x, y]) => [x + dx, y + dy]);

export const scale = (shape, sx, sy = sx) => shape.map(([x, y]) => [x * sx, y * sy]);

export function turn(shape, angle) {
  const [cos, sin] = polar(angle, 1);
  return shape.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

export function oval(centre, rx, ry = rx, angle = 0) {
  const circle = radial(() => 1, Math.max(rx, ry) > 8 ? 96 : 20);
  return move(turn(scale(circle, rx, ry), angle), centre);
}

// Rounds a polygon by Chaikin's corner cutting.
export function rounded(shape, passes = 4) {
  if (passes === 0) return shape;
  const cut = shape.flatMap(([x, y], i) => {
    const [nextX, nextY] = shape[(i + 1) % shape.length];
    return [0.25, 0.75].map((t) => [lerp(x, nextX, t), lerp(y, nextY, t)]);
  });
  return rounded(cut, passes - 1);
}

// A path is a function from 0..1 to a point. This one is the Bézier curve of its control points.
export const bezier =
  (...controls) =>
  (t) =>
    controls.length === 1
      ? controls[0]
      : bezier(...controls.slice(1).map((to, i) => to.map((v, axis) => lerp(controls[i][axis], v, t))))(t);

export function heading(path, t) {
  const [[x0, y0], [x1, y1]] = [path(t - 0.001), path(t + 0.001)];
  return Math.atan2(y1 - y0, x1 - x0);
}

// A body of half-width `widthAt(t)` along `path`. `at(t, across)` is a point on it, where `across` runs
// from -1 at one edge to 1 at the other.
export function tube(path, widthAt) {
  const at = (t, across) => polar(heading(path, t) + TAU / 4, across * widthAt(t), path(t));
  // Samples crowd toward the ends, where the edge curves fastest.
  const edge = (across) => sample(120, (t) => at((1 - Math.cos(Math.PI * t)) / 2, across));
  return { at, outline: [...edge(-1), ...edge(1).reverse()] };
}

// A width profile that is 0 at both ends and 1 midway. A lower `taper` gives blunter ends.
export const spindle = (t, taper) => Math.max(0, 4 * t * (1 - t)) ** taper;

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

// Evenly spread points on the near half of a sphere. `facing` falls from 1 at its middle to 0 at its rim.
export function hemisphere(count, radius) {
  return times(count, (i) => {
    const facing = 1 - (i + 0.5) / count;
    const angle = i * GOLDEN_ANGLE;
    return { point: polar(angle, radius * Math.sqrt(1 - facing ** 2)), angle, facing };
  });
}

export function honeycomb(spacing, radius) {
  const reach = Math.ceil((1.2 * radius) / spacing);
  const steps = times(2 * reach + 1, (i) => i - reach);
  return steps
    .flatMap((row) =>
      steps.map((column) => [row * spacing * Math.sin(TAU / 6), (column + row / 2) * spacing]),
    )
    .filter((point) => Math.hypot(...point) < radius);
}

export function contains(shape, [x, y]) {
  const crossings = shape.filter(([x0, y0], i) => {
    const [x1, y1] = shape[(i + 1) % shape.length];
    return y0 > y !== y1 > y && x < lerp(x0, x1, (y - y0) / (y1 - y0));
  });
  return crossings.length % 2 === 1;
}

// A seeded source of numbers between `low` and `high`, so that the atlas is the same on every run.
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return lerp(low, high, state / 2 ** 32);
  };
}

export function scatter(shape, count, random) {
  const points = [];
  while (points.length < count) {
    const point = [random(-100, 100), random(-100, 100)];
    if (contains(shape, point)) points.push(point);
  }
  return points;
}
