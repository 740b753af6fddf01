// A fan of wedge-shaped diatoms on a shared stalk.
import { body, dot, line, placed } from '../drawing/light.js';
import { bezier, bump, lerp, rounded, sample, spindle, tube } from '../drawing/shapes.js';

const GOLD = '#f5c02e';
const GLASS = '#8fe8e0';
const ROOT = [-44, 0];
const LENGTHS = [100, 113, 122, 130, 134, 137, 134, 131, 121, 114, 98];

function wedge(length, index) {
  const half = length * 0.071;
  const shape = rounded(
    [
      [2, -0.6],
      [length - 8, -half],
      [length, -half],
      [length + 1, 0],
      [length, half],
      [length - 8, half],
      [2, 0.6],
    ],
    2,
  );
  const plastid = (from, to) =>
    tube(
      bezier([from * length, 0], [to * length, 0]),
      (t) => 0.62 * half * lerp(from, to, t) * spindle(t, 0.3),
    ).outline;
  return placed(
    ROOT,
    (index - (LENGTHS.length - 1) / 2) * 0.166,
    body(
      shape,
      GLASS,
      { tint: 0.06, depth: 1.6, rim: 0.7 },
      sample(30, (t) =>
        line(
          [
            [t * length, -half],
            [t * length, half],
          ],
          GLASS,
          0.5,
          0.3,
        ),
      ),
      [plastid(0.22, 0.56), plastid(0.62, 0.9)].map((part, outer) =>
        body(part, outer ? GOLD : '#ff8a30', { tint: 0.3, depth: 2, rim: 0.4 }),
      ),
      dot([0.59 * length, 0], 1.7, '#ffffff'),
      dot([0.95 * length, 0], 1.5, GOLD),
    ),
  );
}

export function draw() {
  const stalk = tube(
    bezier([-96, 10], [-78, -14], [-66, 6], [-38, 0]),
    (t) => 2.2 + 2.5 * t ** 3 + 3 * bump(t, 0, 0.07),
  );
  return [body(stalk.outline, GLASS, { tint: 0.25, depth: 2, rim: 0.7 }), LENGTHS.map(wedge)];
}
