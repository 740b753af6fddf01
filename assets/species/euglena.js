// A green spindle with a red eyespot, pulled along by one whip.
import { bead, body, grains, haze, line, pale } from '../drawing/light.js';
import { bezier, heading, oval, sample, seeded, spindle, times, tube } from '../drawing/shapes.js';

const GREEN = '#3fe04a';
const LIME = '#c4f53c';

export function draw() {
  const path = bezier([-98, 12], [-50, 38], [-20, -26], [58, -4]);
  const { outline, at } = tube(path, (t) => 25 * spindle(t ** 1.35, 0.5) * Math.min(1, 0.1 + 2.6 * t));
  const random = seeded(5);
  const chloroplast = (i) => {
    const t = 0.2 + i / 44;
    const shape = oval(
      at(t, 0.72 * Math.sin(i * 2.4)),
      random(5, 7.5),
      random(2.6, 3.6),
      heading(path, t) + random(-0.5, 0.5),
    );
    return body(shape, LIME, { tint: 0.45, depth: 1.2, rim: 0.4 });
  };
  const whip = [
    ...sample(40, bezier([48, -6], [84, 6], [112, -14], [80, -34])),
    ...sample(40, bezier([80, -34], [62, -45], [76, -70], [44, -66])),
    ...sample(30, bezier([44, -66], [24, -63], [24, -80], [4, -76])),
  ];
  return [
    body(
      outline,
      GREEN,
      { tint: 0.08, depth: 5 },
      sample(24, (start) =>
        line(
          sample(24, (t) => at(Math.min(1, Math.max(0, 1.3 * start - 0.3 * t)), Math.cos(Math.PI * t))),
          GREEN,
          0.6,
          0.6,
        ),
      ),
      times(29, chloroplast),
      grains(outline, 70, ['#ffffff', LIME], 1),
      bead(at(0.55, 0), 9, '#9fe8ff'),
      bead([44, -4], 6, '#9fe8ff', 0.1),
    ),
    line(whip, GREEN, 3, 0.3),
    line(whip, pale(GREEN, 0.75), 1.1),
    haze([37, -15], 7, '#ff2030'),
    bead([37, -15], 5, '#ff2030', 1),
  ];
}
