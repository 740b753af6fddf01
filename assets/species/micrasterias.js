// A desmid: two mirrored halves, cut into lobes that fork and fork again.
import { bead, blur, body, grains, haze, spine } from '../drawing/light.js';
import { around, lerp, polar, rounded, scale, TAU, turn } from '../drawing/shapes.js';

const LIME = '#7fe62e';
const WALL = '#b8ffb0';
// The angles that bound each lobe of one half, and how close to the centre the cut after it reaches.
const LOBES = [
  [-1.51, -0.95, 30],
  [-0.86, -0.29, 26],
  [-0.19, 0.19, 26],
  [0.29, 0.86, 30],
  [0.95, 1.51, 8],
];
// A lobe's edge, as [share of its angle, share of the full radius].
const FORKED = [
  [0.08, 0.62],
  [0.06, 0.84],
  [-0.02, 1.05],
  [0.18, 0.84],
  [0.35, 1.07],
  [0.36, 0.8],
  [0.48, 0.55],
];
const POLAR = [
  [0.16, 0.7],
  [0.16, 0.9],
  [-0.16, 1.07],
  [0.2, 1.01],
  [0.48, 0.92],
];

function lobe([from, to, cut], index) {
  const half = index === 2 ? POLAR : FORKED;
  const edge = [...half, ...half.map(([share, reach]) => [1 - share, reach]).reverse()];
  return [
    ...edge.map(([share, reach]) => polar(lerp(from, to, share), 94 * reach)),
    polar(to + 0.03, cut),
    polar(to + 0.07, cut),
  ];
}

export function draw() {
  const half = LOBES.flatMap(lobe);
  const outline = scale(rounded([...half, ...turn(half, TAU / 2)], 2), 1, 0.92);
  const chloroplast = scale(outline, 0.85);
  return [
    body(
      outline,
      '#3fd890',
      { tint: 0.08, depth: 2.2, rim: 0.9 },
      haze([0, 0], 52, LIME, 0.4),
      blur(
        0.7,
        [0, TAU / 2].map((side) =>
          LOBES.map(([from, to]) =>
            [0.2, 0.8].map((share) => spine([0, 0], side + lerp(from, to, share), 86, 5, LIME, 0.6)),
          ),
        ),
      ),
      grains(chloroplast, 260, [WALL, LIME], 1.1),
      around(10, (angle) => bead(polar(angle, 42), 3.4, '#f0ff70', 0.7)),
    ),
    bead([0, 0], 10, WALL, 0.3),
  ];
}
