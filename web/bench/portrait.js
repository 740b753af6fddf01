// Pictures of a design: a thumbnail for the book, and the portrait that carries its code.
import { element } from '../dom.js';
import { readBody } from './body.js';
import { paintBodyWithin, readInks } from './painter.js';

/** @typedef {import('./organ-art.js').Pen} Pen */

const [WIDTH, PICTURE_HEIGHT, MARGIN] = [1200, 760, 56];
const [CODE_LINE_LETTERS, CODE_LINE_PX] = [72, 32];
const THUMBNAIL = { x: 0, y: 0, width: 192, height: 144 };

/** It is drawn when it is first seen, since a book may hold a hundred. @param {import('../engine.js').Engine} game @param {() => import('./lattice.js').Cells} cells */
export function createThumbnail(game, cells) {
  const node = element('canvas', {
    class: 'thumbnail',
    width: THUMBNAIL.width,
    height: THUMBNAIL.height,
    'aria-hidden': true,
  });
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    paintBodyWithin(
      /** @type {Pen} */ (node.getContext('2d')),
      readBody(game, cells()),
      readInks(),
      THUMBNAIL,
    );
  });
  watcher.observe(node);
  return node;
}

/** @param {Pen} pen @param {string} text @param {number} y @param {string} font @param {string} ink */
function write(pen, text, y, font, ink) {
  Object.assign(pen, { font, fillStyle: ink, textAlign: 'center' });
  pen.fillText(text, WIDTH / 2, y, WIDTH - 2 * MARGIN);
}

/** @param {import('./body.js').Body} body @param {{ name: string, note: string, code: string }} words */
export function drawPortrait(body, { name, note, code }) {
  const lines = code.replace(/\s/g, '').match(new RegExp(`.{1,${CODE_LINE_LETTERS}}`, 'g')) ?? [];
  const height = PICTURE_HEIGHT + CODE_LINE_PX * lines.length + MARGIN;
  const canvas = element('canvas', { width: WIDTH, height });
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  const inks = readInks();
  const glow = pen.createRadialGradient(WIDTH / 2, 420, 40, WIDTH / 2, 420, 640);
  glow.addColorStop(0, '#232566');
  glow.addColorStop(1, inks.deep);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  write(pen, name, 104, '64px "Cellula Alegreya", serif', inks.ink);
  write(pen, note, 152, '24px "Cellula Inter", sans-serif', inks.gold);
  paintBodyWithin(pen, body, inks, { x: MARGIN, y: 180, width: WIDTH - 2 * MARGIN, height: 500 });
  write(
    pen,
    'To see it swim, give this code to the bench in Cellula',
    PICTURE_HEIGHT - 22,
    '20px "Cellula Inter", sans-serif',
    inks.muted,
  );
  for (const [i, line] of lines.entries())
    write(pen, line, PICTURE_HEIGHT + 24 + CODE_LINE_PX * i, '24px ui-monospace, monospace', inks.ink);
  return canvas;
}
