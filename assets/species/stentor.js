// A striped trumpet, with a wreath of cilia and a nucleus like a string of beads.
import { bead, body, cilia, grains, line, pale, placed } from '../drawing/light.js';
import { bezier, lerp, oval, polar, sample, scale, tube } from '../drawing/shapes.js';

const TEAL = '#1fd0d8';
const PEARL = '#ffd9f0';

export function draw() {
  const { outline, at } = tube(
    bezier([-94, 16], [-60, -30], [-20, 12], [58, 0]),
    (t) => 3.5 * Math.min(1, t * 60) ** 0.5 + 24 * t ** 1.7 + 24 * t ** 9,
  );
  const lean = -0.15;
  const mouth = oval([58, 0], 18, 52, lean);
  const whorl = sample(90, (t) => polar(-1.4 + 11 * t, 1 - 0.9 * t));
  return [
    cilia(outline, TEAL, { length: 5, spacing: 3, opacity: 0.6 }),
    body(
      outline,
      TEAL,
      { tint: 0.08, depth: 5 },
      sample(13, (row) =>
        line(
          sample(50, (t) => at(t, Math.sin(2.8 * (row - 0.5)))),
          pale(TEAL, 0.2),
          0.9,
          0.55,
        ),
      ),
      grains(outline, 130, [pale(TEAL, 0.7), '#5c8cff'], 1.1),
      sample(9, (t) =>
        bead(at(lerp(0.42, 0.89, t ** 0.8), 0.35 * Math.sin(5 * t)), lerp(3.2, 5.6, t), PEARL, 0.5),
      ),
    ),
    cilia(mouth, pale(TEAL, 0.7), { length: 15, spacing: 1.6, wavelength: 19, opacity: 0.85 }),
    body(
      mouth,
      TEAL,
      { depth: 5, rim: 1.8, shade: 0.8 },
      placed([58, 0], lean, line(scale(whorl, 16, 47), pale(TEAL, 0.6), 1, 0.8)),
    ),
  ];
}
