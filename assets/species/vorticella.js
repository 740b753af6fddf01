// A bell with a fringed lip, on a stalk that coils like a spring.
import { bead, body, cilia, grains, line, loop, pale } from '../drawing/light.js';
import { bezier, bump, lerp, oval, polar, sample, spindle, TAU, tube } from '../drawing/shapes.js';

const ORCHID = '#d070ff';
const GOLD = '#ffd27a';

export function draw() {
  const coil = sample(220, (t) => {
    const girth = 15 * spindle(t, 0.5);
    return [lerp(-96, -10, t) + 0.55 * girth * Math.cos(4 * TAU * t), girth * Math.sin(4 * TAU * t)];
  });
  const { outline, at } = tube(
    bezier([-14, 0], [66, 0]),
    (t) =>
      2.5 + 32 * Math.sin(Math.min(1, t * 1.5) * (TAU / 4)) ** 1.3 - 4 * bump(t, 0.85, 0.12) + 8 * t ** 9,
  );
  const lip = oval([66, 0], 12, 43);
  const nucleus = tube(bezier([42, -20], [2, -26], [6, 26], [40, 18]), (t) => 4.2 * spindle(t, 0.2)).outline;
  return [
    line(coil, ORCHID, 5, 0.45),
    line(coil, pale(ORCHID, 0.7), 1.3),
    bead([-95, 0], 3.5, ORCHID, 0.6),
    body(
      outline,
      ORCHID,
      { depth: 7, shade: 1 },
      sample(17, (t) =>
        line(
          sample(14, (s) => polar(0, -7 * t * spindle(s, 0.7), at(t, 2 * s - 1))),
          ORCHID,
          0.6,
          0.55,
        ),
      ),
      grains(outline, 110, [pale(ORCHID, 0.6), GOLD], 1.1),
      body(nucleus, '#7fd8ff', { tint: 0.45, depth: 1.5, rim: 0.6 }),
      [
        [30, -6, 5.5],
        [42, 6, 4],
        [28, 8, 3.2],
        [46, -10, 3],
      ].map(([x, y, radius]) => bead([x, y], radius, GOLD, 0.6)),
    ),
    cilia(lip, pale(ORCHID, 0.7), { length: 17, spacing: 1.7, wavelength: 21, opacity: 0.8 }),
    body(
      lip,
      ORCHID,
      { depth: 4, rim: 1.7, shade: 0.85 },
      loop(oval([68, 0], 6, 31), pale(ORCHID, 0.6), 0.9, 0.8),
    ),
  ];
}
