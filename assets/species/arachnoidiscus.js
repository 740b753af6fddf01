// A wheel of glass, whose spokes and rings of pores split the light into colours.
import { bead, blur, body, fill, line, loop, pale, spine } from '../drawing/light.js';
import { around, oval, polar, ray, TAU } from '../drawing/shapes.js';

const SPOKES = 20;
const INDIGO = '#6a6cff';
const RING_COLOURS = [
  '#ffe27a',
  '#ffc46a',
  '#ff8fb0',
  '#e07aff',
  '#a07aff',
  '#6a8cff',
  '#4ab8ff',
  '#4ae0ff',
  '#6affd8',
];

function ring(colour, index) {
  const radius = 24 + index * 6.7;
  const perSector = index < 2 ? 1 : index < 5 ? 2 : 4;
  const count = SPOKES * perSector;
  return [
    blur(3, loop(oval([0, 0], radius), colour, 7, 0.24)),
    around(count, (angle) =>
      fill(
        oval(polar(angle + TAU / count / 2, radius), 2.2, (1.55 * radius) / count, angle),
        pale(colour, 0.15),
        0.9,
      ),
    ),
  ];
}

export function draw() {
  return [
    body(
      oval([0, 0], 92),
      INDIGO,
      { tint: 0.06, depth: 5 },
      around(100, (angle) => line(ray(angle, 84, 91), pale(INDIGO, 0.6), 0.9, 0.8)),
    ),
    RING_COLOURS.map(ring),
    loop(oval([0, 0], 83), pale(INDIGO, 0.7), 1.2),
    around(SPOKES, (angle) => [
      spine(polar(angle, 83), angle + TAU / 2, 76, 2.8, '#e8ecff', 0.9),
      spine(polar(angle + TAU / SPOKES / 2, 83), angle + TAU / SPOKES / 2 + TAU / 2, 24, 1.4, '#e8ecff', 0.7),
      line(ray(angle + TAU / SPOKES / 2, 10, 17), '#fff0b8', 1.5),
    ]),
    bead([0, 0], 7, '#ffe27a', 0.1),
  ];
}
