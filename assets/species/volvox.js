// A hollow globe of flagellated cells, with daughter colonies inside.
import { body, cilia, fill, pale, placed } from '../drawing/light.js';
import { hemisphere, oval } from '../drawing/shapes.js';

const GREEN = '#2fe08a';
const LIME = '#a6f03c';
const DAUGHTERS = [
  [[-34, -30], 23],
  [[28, -38], 17],
  [[38, 20], 25],
  [[-16, 42], 19],
  [[-52, 18], 11],
];

const cells = (count, radius, size, colour) =>
  hemisphere(count, radius).map(({ point, angle, facing }) =>
    fill(oval(point, size * (0.4 + 0.6 * facing), size, angle), colour, 0.9 - 0.3 * facing),
  );

const daughter = ([centre, radius]) =>
  placed(
    centre,
    radius,
    body(
      oval([0, 0], radius),
      LIME,
      { tint: 0.12, depth: radius / 4.5, rim: 0.8 },
      cells(radius * 4, radius, 1.15, pale(LIME, 0.4)),
    ),
  );

export function draw() {
  const globe = oval([0, 0], 88);
  return [
    cilia(globe, GREEN, { length: 8, spacing: 4.5, wavelength: 46, opacity: 0.6 }),
    body(
      globe,
      GREEN,
      { tint: 0.07, depth: 10, rim: 0.8 },
      DAUGHTERS.map(daughter),
      cells(520, 86, 1.45, pale(GREEN, 0.45)),
    ),
  ];
}
