// A slipper in a coat of cilia, with a feeding groove and two star-shaped vacuoles.
import { bead, body, cilia, grains, line, pale, starVacuole } from '../drawing/light.js';
import { bezier, bump, oval, sample, spindle, tube } from '../drawing/shapes.js';

const VIOLET = '#8f8cff';
const ICE = '#8fe4ff';
const AMBER = '#ffb84a';
const MEALS = [
  [-30, 14, 5.5],
  [-44, -14, 4],
  [-70, 6, 3.5],
  [22, -13, 4.5],
  [68, -7, 4],
  [-14, -19, 3.4],
  [-46, 19, 3],
];

export function draw() {
  const { outline, at } = tube(
    bezier([-90, 2], [-10, 4], [30, -12], [90, 2]),
    (t) => spindle(t, 0.48) * (33 + 5 * bump(t, 0.3, 0.2) - 6 * bump(t, 0.62, 0.14)),
  );
  const groove = tube(bezier([-16, 14], [14, 2], [36, 22], [74, 14]), (t) => 7 * spindle(t, 0.8));
  return [
    cilia(outline, pale(VIOLET, 0.4), { length: 9 }),
    body(
      outline,
      VIOLET,
      { depth: 8 },
      sample(11, (row) =>
        line(
          sample(50, (t) => at(t, Math.sin(2.7 * (row - 0.5)))),
          VIOLET,
          0.5,
          0.45,
        ),
      ),
      grains(outline, 260, [ICE, pale(VIOLET, 0.6), AMBER], 1.1),
      body(oval([-6, -4], 19, 11, -0.25), '#ff7ad0', { tint: 0.4, depth: 4, rim: 0.6, shade: 0.5 }),
      body(
        groove.outline,
        ICE,
        { depth: 2, rim: 0.5, shade: 0.6 },
        sample(24, (t) => line([groove.at(t, -1), groove.at(t, 1)], ICE, 0.6, 0.7)),
      ),
      MEALS.map(([x, y, radius]) => bead([x, y], radius, AMBER, 0.55)),
      starVacuole([-56, -1], 5.5, ICE),
      starVacuole([46, -6], 5, ICE),
    ),
  ];
}
