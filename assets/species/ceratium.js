// An armoured dinoflagellate, with one horn ahead and two swept round like an anchor.
import { bead, body, grains, haze, line, loop, pale } from '../drawing/light.js';
import { around, bezier, honeycomb, oval, polar, rounded, sample, scale, tube } from '../drawing/shapes.js';

const ORANGE = '#ff8226';
const GOLD = '#ffd24a';
const HALF = [
  [99, 1],
  [98, 3.2],
  [50, 4],
  [14, 7],
  [-4, 21],
  [-20, 28],
  [-34, 27],
  [-40, 34],
  [-35, 52],
  [-12, 67],
  [34, 76],
  [35, 78],
  [-18, 77],
  [-50, 60],
  [-60, 34],
  [-66, 14],
];

export function draw() {
  const mirrored = scale(HALF, 1, -0.94).reverse();
  const outline = rounded([...HALF, ...mirrored], 3);
  const trunk = oval([-28, 0], 32, 23);
  const girdle = tube(bezier([-17, -28], [-32, 0], [-23, 29]), () => 3).outline;
  const plate = (point) =>
    loop(
      around(6, (angle) => polar(angle, 10, point)),
      GOLD,
      0.7,
      0.55,
    );
  return [
    line(
      sample(60, (t) => [-62 - 36 * t, 8 * t * Math.sin(11 * t)]),
      pale(GOLD, 0.5),
      0.9,
      0.8,
    ),
    body(
      outline,
      ORANGE,
      { tint: 0.08, depth: 3.6 },
      haze([-30, 0], 20, GOLD, 0.4),
      honeycomb(17.3, 84).map(plate),
      grains(outline, 220, [GOLD, ORANGE, pale(GOLD, 0.6)], 1.2),
      grains(trunk, 34, [GOLD, '#ff4a30'], 3),
      body(girdle, '#7fe0ff', { depth: 1.5, rim: 0.7, shade: 0.8 }),
      bead([-44, -2], 8.5, '#ffe9b0'),
      bead([-6, 4], 4.5, '#ff4a30', 0.8),
    ),
  ];
}
