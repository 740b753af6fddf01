// A clear balloon strung with cytoplasm and sparks, with one striped tentacle.
import { bead, blur, body, dot, grains, haze, line } from '../drawing/light.js';
import {
  around,
  bezier,
  bump,
  lerp,
  move,
  polar,
  radial,
  sample,
  seeded,
  TAU,
  tube,
} from '../drawing/shapes.js';

const BLUE = '#2a78ff';
const SPARK = '#7ff0ff';
const HUB = [34, 0];

export function draw() {
  const outline = move(
    radial((angle) => 76 - 17 * bump(Math.min(angle, TAU - angle), 0, 0.24)),
    [-12, 0],
  );
  const random = seeded(3);
  const strand = (angle) => {
    const end = (spread) => polar(angle + spread, 76, [-12, 0]);
    const fork = polar(angle + random(-0.1, 0.1), random(36, 52), [-4, 0]);
    const trunk = bezier(HUB, polar(angle, 22, [16, 0]), fork);
    return [
      line(sample(16, trunk), SPARK, 1, 0.55),
      [-0.13, 0.02, 0.13].map((spread) =>
        line(sample(10, bezier(fork, polar(angle, 60, [-10, 0]), end(spread))), SPARK, 0.55, 0.5),
      ),
      dot(fork, 1.4, '#ffffff', 0.9),
    ];
  };
  const tentacle = tube(bezier([42, 0], [104, -8], [104, 44], [58, 70]), (t) => lerp(4.4, 1.6, t));
  return [
    body(
      tentacle.outline,
      BLUE,
      { tint: 0.4, depth: 2, rim: 0.7 },
      sample(34, (t) => line([tentacle.at(t, -1), tentacle.at(t, 1)], SPARK, 0.7, 0.8)),
    ),
    body(
      outline,
      BLUE,
      { tint: 0.1, depth: 13 },
      around(17, strand),
      blur(2, grains(outline, 46, [SPARK], 4)),
      grains(outline, 46, ['#ffffff'], 1.4),
      haze(HUB, 16, SPARK, 0.8),
      bead([30, -3], 8, SPARK, 0.6),
      bead([22, 12], 4.5, '#ffc46a', 0.6),
    ),
  ];
}
