// A heliozoan: a frothy ball with stiff, beaded rays.
import { bead, body, dot, grains, haze, pale, spine } from '../drawing/light.js';
import { around, oval, polar, seeded, times } from '../drawing/shapes.js';

const SUN = '#ffcf4a';
const EMBER = '#ff8a30';

export function draw() {
  const random = seeded(11);
  const axopod = (even, i) => {
    const angle = even + random(-0.04, 0.04);
    const length = i % 2 ? random(66, 82) : random(92, 100);
    return [
      spine(polar(angle, 30), angle, length - 30, 5.5, EMBER, 0.4),
      spine(polar(angle, 12), angle, length - 12, 2, pale(SUN, 0.55), 0.95),
      times(3, () => dot(polar(angle, random(46, length - 6)), random(0.9, 1.6), pale(SUN, 0.5), 0.9)),
    ];
  };
  return [
    haze([0, 0], 38, EMBER, 0.5),
    around(36, axopod),
    body(oval([0, 0], 36), SUN, { tint: 0.2, depth: 6, shade: 0.6 }),
    around(15, (angle) => bead(polar(angle, random(32, 35)), random(6, 8.5), SUN, 0.15)),
    around(11, (angle) => bead(polar(angle, random(19, 22)), random(4.5, 6), EMBER, 0.4)),
    grains(oval([0, 0], 32), 60, ['#ffffff', SUN], 1),
    bead([0, 0], 12, pale(SUN, 0.3), 0.45),
  ];
}
