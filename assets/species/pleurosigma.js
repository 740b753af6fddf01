// An S-shaped diatom, cross-hatched with pores, with a slit down its middle.
import { bead, blur, body, fill, haze, line, pale } from '../drawing/light.js';
import { bezier, lerp, sample, spindle, tube } from '../drawing/shapes.js';

const AZURE = '#3fb0ff';
const AMBER = '#ffb03a';

export function draw() {
  const { outline, at } = tube(
    bezier([-90, 41], [-62, -30], [62, 30], [90, -41]),
    (t) => 22 * spindle(t, 1.15) + 3.5 * spindle(t, 0.15),
  );
  const hatch = (slope) =>
    sample(52, (t) =>
      line(
        [
          [lerp(-125, 125, t) - slope, -44],
          [lerp(-125, 125, t) + slope, 44],
        ],
        pale(AZURE, 0.3),
        0.6,
        0.5,
      ),
    );
  const ribbon = (side) =>
    tube(
      (t) => at(lerp(0.17, 0.83, t), side * (0.52 + 0.1 * Math.sin(30 * t))),
      (t) => 4.2 * spindle(t, 0.5),
    ).outline;
  const raphe = (from, to) =>
    line(
      sample(30, (t) => at(lerp(from, to, t), 0)),
      '#ffffff',
      1.2,
      0.9,
    );
  return body(
    outline,
    AZURE,
    { tint: 0.12, depth: 5 },
    [-60, 60].map((x) => haze([x, -x / 9], 20, '#b05cff', 0.6)),
    blur(
      1,
      [-1, 1].map((side) => fill(ribbon(side), AMBER, 0.65)),
    ),
    [-24, 24].map(hatch),
    raphe(0.02, 0.47),
    raphe(0.53, 0.98),
    [0.3, 0.39, 0.62, 0.71].map((t, i) => bead(at(t, i % 2 ? 0.5 : -0.5), 3, '#fff0b8', 0.6)),
    bead([0, 0], 5, AZURE, 0.5),
  );
}
