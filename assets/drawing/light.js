// Dark-field brushes. Under a dark-field microscope only scattered light reaches the eye, so edges and
// grains shine and smooth interiors stay dim. Each brush returns SVG, as a string or nested lists of them.
import { around, hemisphere, oval, polar, scatter, seeded, TAU } from './shapes.js';

let nextId = 0;

export const markup = (...parts) => parts.flat(Infinity).join('');

const trace = (shape) => `M${shape.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

// Mixes a #rrggbb colour with white.
export function pale(colour, amount) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const mixed = channels.map((value) => Math.round(value + (255 - value) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const line = (shape, colour, width = 0.8, opacity = 1) =>
  `<path d="${trace(shape)}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;

export const loop = (shape, ...style) => line([...shape, shape[0]], ...style);

export const fill = (shape, colour, opacity = 1) =>
  `<path d="${trace(shape)}Z" fill="${colour}" fill-opacity="${opacity}"/>`;

export const dot = ([x, y], radius, colour, opacity = 1) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" fill-opacity="${opacity}"/>`;

export function blur(radius, ...parts) {
  const id = `blur${nextId++}`;
  return [
    `<filter id="${id}" filterUnits="userSpaceOnUse" x="-120" y="-120" width="240" height="240">`,
    `<feGaussianBlur stdDeviation="${radius}"/></filter><g filter="url(#${id})">${markup(parts)}</g>`,
  ];
}

export function within(shape, ...parts) {
  const id = `clip${nextId++}`;
  return [
    `<clipPath id="${id}"><path d="${trace(shape)}Z"/></clipPath>`,
    `<g clip-path="url(#${id})">${markup(parts)}</g>`,
  ];
}

export const placed = ([x, y], angle, ...parts) =>
  `<g transform="translate(${x} ${y}) rotate(${(angle * 360) / TAU})">${markup(parts)}</g>`;

export const haze = (centre, radius, colour, opacity = 1) =>
  blur(radius / 2.5, dot(centre, radius, colour, opacity));

// A translucent body that brightens over the last `depth` units to its rim. `shade` is how much it dims
// what lies behind it, and `inside` is clipped to it.
export function body(shape, colour, { tint = 0.14, depth = 6, rim = 1.1, shade = 0 } = {}, ...inside) {
  return [
    fill(shape, '#000000', shade),
    within(
      shape,
      fill(shape, colour, tint),
      inside,
      blur(depth * 0.7, loop(shape, colour, depth * 1.7, 0.62)),
      blur(depth * 0.2, loop(shape, pale(colour, 0.2), depth * 0.55, 0.7)),
    ),
    loop(shape, pale(colour, 0.68), rim, 0.95),
  ];
}

// A droplet or vacuole, with a glint.
export function bead(centre, radius, colour, tint = 0.25) {
  return [
    body(oval(centre, radius), colour, { tint, depth: radius * 0.32, rim: 0.6, shade: 0.45 }),
    dot(polar(-TAU / 8, radius * 0.45, centre), radius * 0.17, '#ffffff', 0.85),
  ];
}

export function grains(shape, count, colours, largest = 1.3) {
  const random = seeded(count);
  return scatter(shape, count, random).map((point, i) =>
    dot(point, random(0.4 * largest, largest), colours[i % colours.length], random(0.35, 0.95)),
  );
}

// A needle that tapers from `width` at `root` to a point.
export function spine(root, angle, length, width, colour, opacity = 1) {
  const side = (sign) => polar(angle + (sign * TAU) / 4, width / 2, root);
  return fill([side(-1), polar(angle, length, root), side(1)], colour, opacity);
}

// Hairs along a clockwise outline, about `spacing` apart, beating in a travelling wave.
export function cilia(shape, colour, { length, spacing = 2.2, wavelength = 26, opacity = 0.7 }) {
  const hairs = [];
  let travelled = 0;
  shape.forEach(([x, y], i) => {
    const [nextX, nextY] = shape[(i + 1) % shape.length];
    const along = Math.atan2(nextY - y, nextX - x);
    const step = Math.hypot(nextX - x, nextY - y);
    for (let at = hairs.length * spacing; at < travelled + step; at += spacing) {
      const lean = 0.25 + 0.4 * Math.sin((TAU * at) / wavelength);
      const root = polar(along, at - travelled, [x, y]);
      const knee = polar(along - TAU / 4 + lean, length * 0.55, root);
      const tip = polar(along - TAU / 4 + 2 * lean, length * 0.45, knee);
      hairs.push(line([root, knee, tip], colour, 0.55, opacity));
    }
    travelled += step;
  });
  return hairs;
}

// A hollow ball of glass lace, whose pores foreshorten toward its rim.
export function lattice(radius, pores, colour, opacity = 0.8) {
  const size = (1.22 * radius) / Math.sqrt(pores);
  return hemisphere(pores, radius).map(({ point, angle, facing }) =>
    loop(oval(point, size * facing, size, angle), colour, size * 0.26, opacity * (1 - 0.45 * facing)),
  );
}

// A contractile vacuole, with the canals that feed it.
export const starVacuole = (centre, radius, colour) => [
  around(8, (angle) => spine(polar(angle, radius * 1.2, centre), angle, radius * 1.9, 2.4, colour, 0.8)),
  bead(centre, radius, colour, 0.1),
];
