// A crescent desmid, with a ridged chloroplast in each horn and crystals at the tips.
import { bead, blur, body, dot, fill, grains, line, pale, placed } from '../drawing/light.js';
import { around, lerp, polar, sample, spindle, tube } from '../drawing/shapes.js';

const EMERALD = '#22e0a0';
const LEAF = '#3ff078';

export function draw() {
  const path = (t) => polar(lerp(-1.62, 1.62, t), 80, [-42, 0]);
  const widthAt = (t) => 19 * spindle(t, 1) + 6 * spindle(t, 0.16);
  const { outline, at } = tube(path, widthAt);
  const horn = (from, to) => {
    const plastid = tube(
      (t) => path(lerp(from, to, t)),
      (t) => 0.8 * widthAt(lerp(from, to, t)) * spindle(t, 0.14),
    );
    return [
      blur(0.8, fill(plastid.outline, LEAF, 0.16)),
      sample(6, (row) =>
        line(
          sample(30, (t) => plastid.at(t, 1.7 * (row - 0.5))),
          LEAF,
          1.1,
          0.8,
        ),
      ),
      grains(plastid.outline, 80, [pale(LEAF, 0.6)], 1),
      sample(5, (t) => bead(plastid.at(lerp(0.12, 0.82, t), 0), lerp(4.6, 2.6, t), '#f0ff70', 0.7)),
    ];
  };
  const tip = (t) => [
    bead(at(t, 0), 4.4, '#9fe8ff', 0.1),
    around(3, (angle) => dot(polar(angle, 1.8, at(t, 0)), 0.9, '#ffffff')),
  ];
  return placed(
    [6, 0],
    0,
    body(
      outline,
      EMERALD,
      { tint: 0.08, depth: 4 },
      horn(0.47, 0.07),
      horn(0.53, 0.93),
      line([at(0.5, -1), at(0.5, 1)], pale(EMERALD, 0.5), 0.7, 0.7),
      bead(at(0.5, 0), 7, '#d8f4ff', 0.3),
      [0.035, 0.965].map(tip),
    ),
  );
}
