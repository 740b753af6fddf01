// The run card: the player's own factories, and the line of their creatures, on a picture to keep.
import { readBody } from '../bench/body.js';
import { fromDrawing } from '../bench/lattice.js';
import { paintBodyWithin, readInks } from '../bench/painter.js';
import { button, element } from '../dom.js';
import { download } from '../download.js';
import { closePanel, openPanel } from '../hud/panels.js';
import { showRefusal } from '../hud/tooltip.js';
import { formatCount, formatDuration, formatValue } from '../numbers.js';
import { paintAnimal } from './animal.js';

/** @typedef {import('../hud-model.js').RunCard} RunCard */
/** @typedef {import('../engine.js').Engine} Engine */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ x: number, y: number, radius: number }} Disc */

const WIDTH = 1200;
const HEIGHT = 800;
const ANIMAL = { x: 690, y: 84, width: 480, height: 280 };
const [LINE_TOP, ACTS_FOOT, FACTS_TOP] = [222, 628, 690];
const SHARPNESS = 2;
const MARGIN = 64;
const MOST_FACTS = 6;
const INK = '#f0efff';
const MUTED = '#a6abd0';
const GOLD = '#ffc873';
const ACT_COLOURS = ['#b794ff', '#5fd8c8', '#8fe07c', '#ff8f80'];

/**
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y
 * @param {{ size: number, serif?: boolean, italic?: boolean, colour?: string, align?: CanvasTextAlign, most?: number }} style
 */
function write(pen, text, x, y, { size, serif, italic, colour = INK, align = 'left', most = WIDTH }) {
  const family = getComputedStyle(document.documentElement).getPropertyValue(serif ? '--serif' : '--sans');
  const fontOf = (/** @type {number} */ px) => `${italic ? 'italic ' : ''}${px}px ${family}`;
  pen.font = fontOf(size);
  pen.font = fontOf(size * Math.min(1, most / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, y);
}

/** @param {Pen} pen */
function drawWater(pen) {
  const light = pen.createRadialGradient(
    WIDTH * 0.6,
    HEIGHT * 0.5,
    0,
    WIDTH * 0.6,
    HEIGHT * 0.5,
    WIDTH * 0.65,
  );
  light.addColorStop(0, '#141a4c');
  light.addColorStop(1, '#040718');
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (let i = 1; i < 160; i++) {
    // Multiples of irrational numbers scatter evenly.
    pen.fillStyle = `rgb(170 185 255 / ${0.04 + 0.2 * ((i * Math.E) % 1)})`;
    pen.beginPath();
    pen.arc(
      WIDTH * ((i * i * Math.SQRT2) % 1),
      HEIGHT * ((i * Math.LN2) % 1),
      0.5 + ((i * Math.PI) % 1),
      0,
      2 * Math.PI,
    );
    pen.fill();
  }
}

/** @param {Pen} pen @param {import('../hud-model.js').Lane[]} lanes @param {Disc} disc */
function traceLanes(pen, lanes, { x, y, radius }) {
  pen.beginPath();
  for (const { points, closed } of lanes) {
    points.forEach(([u, v], i) => {
      pen[i ? 'lineTo' : 'moveTo'](x + radius * u, y + radius * v);
    });
    if (closed) pen.closePath();
  }
}

/** @param {Pen} pen @param {RunCard['acts'][number]} act @param {Disc} disc @param {string} colour */
function drawContents(pen, { lanes, cells = [], heartbeat }, disc, colour) {
  Object.assign(pen, { fillStyle: colour, shadowBlur: 0, globalAlpha: 0.6 });
  for (const [u, v] of cells) {
    pen.beginPath();
    pen.arc(disc.x + disc.radius * u, disc.y + disc.radius * v, 0.75, 0, 2 * Math.PI);
    pen.fill();
  }
  traceLanes(pen, lanes, disc);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 1.1, shadowBlur: 5 * SHARPNESS, globalAlpha: 0.8 });
  pen.stroke();
  traceLanes(pen, heartbeat ? [heartbeat] : [], disc);
  Object.assign(pen, { strokeStyle: GOLD, shadowColor: GOLD, lineWidth: 1.8, globalAlpha: 1 });
  pen.stroke();
}

/** @param {Pen} pen @param {RunCard['acts'][number]} act @param {Disc} disc @param {string} colour */
function drawFactory(pen, act, { x, y, radius }, colour) {
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0.55, `${colour}0c`);
  glow.addColorStop(0.9, `${colour}2c`);
  glow.addColorStop(1, `${colour}70`);
  pen.save();
  Object.assign(pen, {
    fillStyle: glow,
    strokeStyle: colour,
    shadowColor: colour,
    shadowBlur: 12 * SHARPNESS,
    lineCap: 'round',
    lineJoin: 'round',
    lineWidth: 1.5,
  });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.clip();
  drawContents(pen, act, { x, y, radius: 0.94 * radius }, colour);
  pen.restore();
}

/** Each act's factory, larger than the one before. @param {Pen} pen @param {RunCard['acts']} acts */
function drawActs(pen, acts) {
  const sizes = acts.map((_, i) => 1.12 ** i);
  const unit = 112 / Math.max(...sizes);
  const column = (WIDTH - 2 * MARGIN) / acts.length;
  acts.forEach((act, i) => {
    const radius = unit * sizes[i];
    const x = MARGIN + (i + 0.5) * column;
    drawFactory(pen, act, { x, y: ACTS_FOOT - radius, radius }, ACT_COLOURS[i % ACT_COLOURS.length]);
    write(pen, `${act.name} · ${formatDuration(act.seconds)}`, x, ACTS_FOOT + 34, {
      size: 18,
      serif: true,
      italic: true,
      align: 'center',
      most: column,
    });
  });
}

/** From the first creature to the animal. @param {Pen} pen @param {RunCard} card @param {Engine} game */
function drawLine(pen, { creatures = [], animal }, game) {
  const step = Math.min((ANIMAL.x - MARGIN) / creatures.length, 170);
  const inks = readInks();
  creatures.forEach(({ name, drawing }, i) => {
    const x = ANIMAL.x - (creatures.length - i) * step;
    const box = { x, y: LINE_TOP, width: step, height: 100 };
    paintBodyWithin(pen, readBody(game, fromDrawing(drawing)), inks, box);
    write(pen, name, x + step / 2, LINE_TOP + 122, {
      size: 14,
      colour: MUTED,
      align: 'center',
      most: step - 8,
    });
  });
  if (!animal) return;
  const picture = paintAnimal(element('canvas'), game.ask('animal', { width: 768 }));
  pen.drawImage(picture, ANIMAL.x, ANIMAL.y, ANIMAL.width, ANIMAL.height);
  write(pen, animal, ANIMAL.x + ANIMAL.width / 2, ANIMAL.y + ANIMAL.height + 16, {
    size: 22,
    serif: true,
    italic: true,
    colour: GOLD,
    align: 'center',
    most: ANIMAL.width - 2 * MARGIN,
  });
}

/** @param {RunCard} card */
function headline({ totalCells, seconds }) {
  return `One cell became ${formatCount(totalCells)} in ${formatDuration(seconds)}`;
}

/** @param {RunCard} card @param {Engine} game */
function drawCard(card, game) {
  const canvas = element('canvas', { width: WIDTH * SHARPNESS, height: HEIGHT * SHARPNESS });
  // This asks for a canvas in software. Some drivers leave lines around a blurred shadow.
  const pen = /** @type {Pen} */ (canvas.getContext('2d', { willReadFrequently: true }));
  pen.scale(SHARPNESS, SHARPNESS);
  drawWater(pen);
  write(pen, 'C  E  L  L  U  L  A', MARGIN, 72, { size: 16, serif: true, colour: MUTED });
  write(pen, `Seed ${card.seed}`, WIDTH - MARGIN, 72, { size: 14, colour: MUTED, align: 'right' });
  write(pen, card.name, MARGIN, 138, { size: 58, serif: true, italic: true, most: 600 });
  write(pen, headline(card), MARGIN, 178, { size: 22, serif: true, colour: '#cdb8ff', most: 480 });
  drawLine(pen, card, game);
  drawActs(pen, card.acts);
  pen.fillStyle = '#ffffff22';
  pen.fillRect(MARGIN, FACTS_TOP, WIDTH - 2 * MARGIN, 1);
  const facts = card.facts.slice(0, MOST_FACTS);
  const column = (WIDTH - 2 * MARGIN) / facts.length;
  facts.forEach(({ name, value }, i) => {
    write(pen, formatValue(value), MARGIN + i * column, FACTS_TOP + 46, {
      size: 26,
      serif: true,
      most: column - 16,
    });
    write(pen, name, MARGIN + i * column, FACTS_TOP + 71, { size: 14, colour: MUTED, most: column - 16 });
  });
  return canvas;
}

/** @param {RunCard} card */
function describe(card) {
  const facts = card.facts.map(({ name, value }) => `${name}: ${formatValue(value)}`);
  const names = [...(card.creatures ?? []).map(({ name }) => name), ...(card.animal ? [card.animal] : [])];
  const line = names.length > 0 ? [`Your creatures: ${names.join(', ')}`] : [];
  return [card.name, headline(card), ...line, ...facts].join('. ');
}

/** The picture on show. Each opening of the panel frees the one before. */
let pictureUrl = '';

/** @param {import('../hud/link.js').Link} link */
export function buildRunCard(link) {
  const card = link.ask('runCard');
  // An image, unlike a canvas, can also be saved by a long press where downloads are blocked.
  const picture = element('img', { class: 'run-card', alt: describe(card) });
  picture.addEventListener('load', () => picture.classList.add('drawn'));
  const save = button('Save as a picture', () => {}, { class: 'button primary', disabled: '' });
  drawCard(card, link.game).toBlob((blob) => {
    if (!blob) return showRefusal(save, 'The browser could not make the picture.');
    URL.revokeObjectURL(pictureUrl);
    picture.src = pictureUrl = URL.createObjectURL(blob);
    save.addEventListener('click', () => download(blob, `cellula-${card.seed}.png`));
    save.disabled = false;
  });
  const others = [
    button('What next?', () => openPanel('onward')),
    button('Credits', () => openPanel('credits')),
    button('Play on', closePanel),
  ];
  // On a phone the picture's own words are too small. Its `alt` has them for a screen reader.
  const words = element('p', { class: 'run-card-words muted', 'aria-hidden': true }, `${describe(card)}.`);
  return element('div', {}, picture, words, element('div', { class: 'row foot' }, save, ...others));
}
