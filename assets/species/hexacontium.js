// A radiolarian: three nested spheres of glass lace on six spears.
import { bead, body, haze, lattice, line, pale, placed, spine } from '../drawing/light.js';
import { around, oval, polar } from '../drawing/shapes.js';

const ICE = '#5cc4ff';
const CORE = '#ff7a5c';

const spear = (angle) =>
  placed(
    [0, 0],
    angle,
    line(
      [
        [12, 0],
        [54, 0],
      ],
      pale(ICE, 0.6),
      1.6,
      0.8,
    ),
    body(
      [
        [52, -6.5],
        [62, -4.6],
        [100, 0],
        [62, 4.6],
        [52, 6.5],
      ],
      ICE,
      { tint: 0.45, depth: 2, rim: 0.8 },
    ),
    line(
      [
        [52, 0],
        [98, 0],
      ],
      '#ffffff',
      0.8,
    ),
  );

export function draw() {
  return [
    around(42, (angle, i) => spine(polar(angle, 55), angle, i % 2 ? 10 : 16, 1.8, pale(ICE, 0.4), 0.85)),
    haze([0, 0], 25, CORE, 0.65),
    body(oval([0, 0], 29), CORE, { depth: 4, rim: 0.8 }, lattice(29, 46, pale(CORE, 0.4))),
    body(oval([0, 0], 56), ICE, { tint: 0.05, depth: 8 }, lattice(56, 72, pale(ICE, 0.45), 1)),
    around(6, spear),
    bead([0, 0], 11, '#ffd98a', 0.8),
  ];
}
