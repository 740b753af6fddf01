// A raft of four green cells, with a long spine at each corner.
import { bead, blur, body, fill, grains, loop, pale, spine } from '../drawing/light.js';
import { bezier, oval, scale, spindle, TAU, tube } from '../drawing/shapes.js';

const LEAF = '#b4e62e';
const WALL = '#7fe8b0';

function cell(x, index) {
  const length = Math.abs(x) > 30 ? 44 : 49;
  const { outline } = tube(bezier([x, -length], [x * 1.1, 0], [x, length]), (t) => 15 * spindle(t, 0.3));
  const chloroplast = oval([x * 1.05, 0], 11, length - 6);
  return body(
    outline,
    WALL,
    { tint: 0.06, depth: 3.5 },
    blur(2, fill(chloroplast, LEAF, 0.14), loop(chloroplast, LEAF, 4.5, 0.7)),
    grains(chloroplast, 60 + index, [pale(LEAF, 0.5), LEAF, '#3fa82e'], 1.8),
    bead([x * 1.05, index % 2 ? 13 : -13], 6.5, '#fff07a', 0.6),
    bead([x * 1.05, index % 2 ? -20 : 20], 3.4, WALL),
  );
}

export function draw() {
  const { outline } = tube(bezier([45, 40], [52, 60], [76, 64]), (t) => 2.8 * (1 - t) + 0.2);
  const corners = [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ];
  return [
    corners.map(([sx, sy]) => [
      body(scale(outline, sx, sy), WALL, { tint: 0.6, depth: 1, rim: 0.7 }),
      spine([sx * 15, sy * 48], (sy * TAU) / 4, 11, 2.2, pale(WALL, 0.5)),
    ]),
    [-45, -15, 15, 45].map(cell),
  ];
}
