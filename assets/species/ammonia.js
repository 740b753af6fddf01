// A foraminifer: a spiral of ever larger chambers, trailing threads of cytoplasm.
import { bead, body, dot, line, placed } from '../drawing/light.js';
import { around, bezier, hemisphere, oval, polar, sample, seeded, times } from '../drawing/shapes.js';

const CHAMBERS = 27;
const ROSE = '#ff6a52';
const CREAM = '#ffd9a8';
const WHORL_COLOURS = [ROSE, '#ff8048', '#ff9c40', '#ffbc50', '#ffd27a', CREAM];
const EYE = [-12, -5];

function chamber(index) {
  const reach = 64 * 0.915 ** index;
  const angle = 0.35 - index * 0.66;
  const centre = polar(angle, reach, EYE);
  const shape = oval(centre, reach * 0.56, reach * 0.47, angle + 0.5);
  const pores = hemisphere(Math.round(reach * 1.3), reach * 0.5).map(({ point }) =>
    dot(point, 0.7, CREAM, 0.75),
  );
  const colour = WHORL_COLOURS[Math.floor((index / CHAMBERS) * WHORL_COLOURS.length)];
  return body(
    shape,
    colour,
    { tint: 0.1 + index * 0.012, depth: reach * 0.13, rim: 0.7 + reach / 60, shade: 0.86 },
    placed(centre, 0, pores),
  );
}

export function draw() {
  const random = seeded(8);
  const thread = (angle) => {
    const path = bezier(
      polar(angle, 40),
      polar(angle + random(-0.2, 0.2), 72),
      polar(angle + random(-0.2, 0.2), random(80, 99)),
    );
    return [line(sample(12, path), ROSE, 0.5, 0.5), dot(path(random(0.6, 1)), 0.9, CREAM, 0.8)];
  };
  return [around(40, thread), times(CHAMBERS, chamber), bead(EYE, 5, CREAM, 0.7)];
}
