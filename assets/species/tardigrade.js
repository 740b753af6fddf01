// A water bear from the side: five plump segments, eight clawed legs and a green meal.
import { bead, blur, body, fill, grains, line, placed } from '../drawing/light.js';
import { bezier, lerp, oval, rounded, sample, spindle, tube } from '../drawing/shapes.js';

const CORAL = '#ff7f9c';
const CREAM = '#ffe0d0';

function leg(root, angle, opacity) {
  const shape = rounded([
    [-10, -13],
    [12, -12],
    [29, -7],
    [31, 6],
    [12, 11],
    [-10, 13],
  ]);
  const claw = (y) =>
    line(sample(8, bezier([28, y], [37, y * 1.6 - 2], [38, y * 1.8 + 4])), CREAM, 1.1, opacity);
  const crease = (x) => line(sample(8, bezier([x, -11], [x + 4, 0], [x, 11])), CORAL, 0.7, 0.7);
  const limb = body(shape, CORAL, { depth: 4, rim: 0.9, shade: 1 }, [13, 21].map(crease));
  return `<g opacity="${opacity}">${placed(root, angle, [-4, 0, 4].map(claw), limb)}</g>`;
}

export function draw() {
  const { outline, at } = tube(
    bezier([-82, 10], [-44, -26], [40, -26], [88, 2]),
    (t) => spindle(t, 0.36) * (34 - 6 * t ** 3 + 5 * Math.abs(Math.sin(t * 5 * Math.PI))),
  );
  const gut = tube(
    (t) => at(lerp(0.14, 0.72, t), -0.1),
    (t) => spindle(t, 0.6) * (12 + 2 * Math.sin(17 * t)),
  ).outline;
  const fold = (t, opacity) =>
    line(
      sample(16, (s) => at(t - 0.022 * spindle(s, 1), 2 * s - 1)),
      CREAM,
      0.8,
      opacity,
    );
  const legs = [
    [0.12, 2.2],
    [0.31, 1.8],
    [0.52, 1.5],
    [0.72, 1.1],
  ];
  return [
    legs.map(([t, angle]) => leg(at(t + 0.06, 0.6), angle - 0.4, 0.45)),
    legs.map(([t, angle]) => leg(at(t, 0.8), angle, 1)),
    body(oval([88, 2], 6, 8, 0.5), CREAM, { depth: 2, rim: 0.8 }),
    body(
      outline,
      CORAL,
      { tint: 0.1, depth: 7, rim: 1.4, shade: 0.92 },
      blur(3, fill(gut, '#ffb82e', 0.55)),
      grains(gut, 70, ['#d8ff5c', '#ffd24a'], 1.9),
      grains(outline, 170, [CREAM, CORAL], 1.5),
      [0.2, 0.4, 0.6, 0.8].map((t) => [fold(t, 0.65), fold(t - 0.1, 0.25)]),
      line([at(0.82, 0.1), [88, 2]], CREAM, 1.4, 0.8),
      body(oval(at(0.78, 0.1), 8, 6), CORAL, { depth: 2, rim: 0.6 }),
    ),
    bead(at(0.9, -0.25), 4.6, '#7fd8ff', 0),
  ];
}
