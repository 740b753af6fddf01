// A triangular diatom: a honeycomb of glass, with a horn at each corner.
import { bead, body, cilia, dot, haze, loop, pale } from '../drawing/light.js';
import { around, honeycomb, polar, rounded, scale, TAU, turn } from '../drawing/shapes.js';

const AMBER = '#ffa928';
const GLASS = '#7fd8ff';

export function draw() {
  const side = [[101, -9], [101, 9], polar(TAU / 18, 71), polar(TAU / 6, 49), polar((5 * TAU) / 18, 71)];
  const shell = rounded(
    around(3, (angle) => turn(side, angle))
      .flat()
      .map(([x, y]) => [x * 0.97, y * 0.97]),
  );
  const face = scale(shell, 0.87);
  const chamber = (point) => [
    loop(
      around(6, (angle) => polar(angle, 5.5, point)),
      pale(AMBER, 0.45),
      1,
      0.85,
    ),
    dot(point, 1.5, Math.hypot(...point) < 30 ? '#ffffff' : AMBER, 0.8),
  ];
  return [
    body(
      shell,
      GLASS,
      { tint: 0.08, depth: 3 },
      cilia(face, pale(GLASS, 0.4), { length: 9, spacing: 3.6, wavelength: Infinity }),
    ),
    body(
      face,
      AMBER,
      { depth: 8, shade: 1 },
      haze([0, 0], 24, '#ff6a28', 0.6),
      honeycomb(9.6, 90).map(chamber),
    ),
    around(3, (angle) => bead(polar(angle, 78), 8.5, GLASS, 0.4)),
  ];
}
