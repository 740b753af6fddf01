// Paints docs/animals.png: the axolotl, and what each starter and ten scribbles would grow into.
import { writeFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { scribbles } from '../tests/animals.js';
import { must } from '../tests/commands.js';
import { start } from '../tests/harness.js';

const [WIDTH, HEIGHT, COLUMNS] = [240, 140, 7];
const WATER = 0x0b0820;

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const word = (value) => Buffer.from([24, 16, 8, 0].map((shift) => (value >>> shift) & 255));

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** `colourAt(x, y)` is 0xrrggbb. */
function png(width, height, colourAt) {
  const stride = 1 + 3 * width;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rows.writeUIntBE(colourAt(x, y), y * stride + 1 + 3 * x, 3);
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const game = await start({ scene: 'tank' });
for (const scribble of scribbles()) must(game, { type: 'design', ...scribble, job: 'drive' });
const names = ['axolotl', ...game.ask('designs').designs.map(({ name }) => name)];
const pictures = names.map((design) => game.ask('animal', { design, width: WIDTH }));
const sheet = png(COLUMNS * WIDTH, Math.ceil(names.length / COLUMNS) * HEIGHT, (x, y) => {
  const picture = pictures[Math.floor(y / HEIGHT) * COLUMNS + Math.floor(x / WIDTH)];
  const pixel = (y % HEIGHT) * WIDTH + (x % WIDTH);
  const dye = picture && Number.parseInt(picture.dyes.slice(2 * pixel, 2 * pixel + 2), 16);
  return dye ? picture.colours[dye] : WATER;
});
await writeFile(new URL('../docs/animals.png', import.meta.url), sheet);
