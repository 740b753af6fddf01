// Prints the species atlas as SVG, in the order of src/world/generate/species.c. `make atlas` turns it into a PNG.
import { readFileSync } from 'node:fs';
import { markup } from './drawing/light.js';

const COLUMNS = 5;
const TILE_PX = 256;
// A drawing keeps within 100 units of its centre. The rest is for its glow and the margin.
const PX_PER_UNIT = 1.12;

// The glow of the microscope's optics: a blurred copy, added to the sharp one.
const BLOOM = `<filter id="bloom" filterUnits="userSpaceOnUse" x="-114" y="-114" width="228" height="228">
  <feGaussianBlur stdDeviation="4.2"/>
  <feComposite in2="SourceGraphic" operator="arithmetic" k1="-0.3" k2="0.7" k3="1"/>
</filter>`;

async function tile(key, index) {
  const { draw } = await import(`./species/${key}.js`);
  const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)].map((place) => (place + 0.5) * TILE_PX);
  return `<g transform="translate(${x} ${y}) scale(${PX_PER_UNIT})" filter="url(#bloom)">
    <rect x="-114" y="-114" width="228" height="228"/>${markup(draw())}</g>`;
}

const table = readFileSync(new URL('../src/world/generate/species.c', import.meta.url), 'utf8');
const keys = [...table.matchAll(/\.key = "(\w+)"/g)].map(([, key]) => key);
const tiles = [];
for (const key of keys) tiles.push(await tile(key, tiles.length));

process.stdout.write(`<svg xmlns="http://www.w3.org/2000/svg" color-interpolation-filters="sRGB"
  width="${COLUMNS * TILE_PX}" height="${Math.ceil(keys.length / COLUMNS) * TILE_PX}"
  stroke-linecap="round" stroke-linejoin="round">
${BLOOM}<rect width="100%" height="100%"/>${tiles.join('\n')}</svg>\n`);
