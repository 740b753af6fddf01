// A radiolarian like a helmet of glass lace, with a horn and three curved feet.
import { body, haze, lattice, line, loop, placed, spine } from '../drawing/light.js';
import { bezier, lerp, oval, sample, TAU, times, tube } from '../drawing/shapes.js';

const PINK = '#ff5cb0';
const GLASS = '#ffc4e8';

const blade = (path, width) => [
  body(tube(path, (t) => width * (1 - t) ** 0.7 * Math.min(1, 0.3 + 3 * t)).outline, PINK, {
    tint: 0.45,
    depth: 2,
    rim: 0.8,
  }),
  line(sample(24, path), '#ffffff', 0.7, 0.85),
];

export function draw() {
  const widthAt = (t) => 46 * Math.sin(lerp(2.05, 0.22, t)) ** 0.8;
  const { outline, at } = tube(bezier([-36, 0], [44, 0]), widthAt);
  const pores = (t, row) =>
    times(9, (i) => {
      const longitude = ((i + (row % 2) / 2 - 4.25) * Math.PI) / 9;
      const size = widthAt(t) * 0.15;
      return loop(oval(at(t, Math.sin(longitude)), 3.9, size * Math.cos(longitude)), GLASS, 1, 0.75);
    });
  return [
    sample(13, (t) => spine([-36, lerp(-38, 38, t)], TAU / 2 + 0.3 * (t - 0.5), 15, 3, PINK, 0.8)),
    blade(bezier([58, 0], [80, 1], [100, -2]), 6.5),
    body(
      outline,
      PINK,
      { depth: 8, shade: 1 },
      haze([16, 0], 17, '#ffa84a', 0.85),
      times(10, (row) => pores(0.05 + row / 10, row)),
    ),
    [-1, 1].map((side) =>
      blade(bezier([26, side * 28], [-4, side * 60], [-44, side * 72], [-82, side * 54]), 8),
    ),
    blade(bezier([-4, 0], [-50, 4], [-98, 0]), 7),
    placed(
      [52, 0],
      0,
      body(oval([0, 0], 14), PINK, { tint: 0.3, depth: 4, shade: 0.9 }, lattice(14, 16, GLASS)),
    ),
  ];
}
