// A contact sheet of bodies at work in the tank, by which to judge their look:
//   node .tools/sheet/main.mjs OUT.png
import { readFileSync, writeFileSync } from 'node:fs';
import { openPage } from '../../tests/browser/page.js';
import { ring, scribble, string } from '../../tests/drawings.js';
import { createDice } from '../../tests/random-play.js';

const TILE = { width: 400, height: 300 };
const COLUMNS = 5;
const SCRIBBLES = 20;

/** @typedef {{ name: string, job: string, drawing: string[] }} Sitter */

/** The best for each job, from `make bench ONLY=designing`. @returns {Sitter[]} */
function champions() {
  const drawings = JSON.parse(readFileSync(new URL('champions.json', import.meta.url), 'utf8'));
  return Object.entries(drawings).map(([job, drawing]) => ({ name: `${job} champion`, job, drawing }));
}

/** @returns {Sitter[]} */
function scribbles() {
  const dice = createDice(1);
  const drawings = [string(dice, 16), ring(4, 2, (column) => (column < -3 ? 'm' : dice.pick([...'ool'])))];
  while (drawings.length < SCRIBBLES)
    drawings.push(scribble(dice, 8 + 4 * drawings.length, { mirrored: drawings.length % 3 > 0 }));
  return drawings.map((drawing, i) => ({ name: `scribble ${i + 1}`, job: 'race', drawing }));
}

/** Runs in the page, and returns the sheet as a data URL. */
function drawSheet({ others, tile, columns }) {
  const game = window.cellula;
  const sitters = [...game.ask('designs').designs.filter((design) => design.starter), ...others];
  const sheet = document.createElement('canvas');
  sheet.width = columns * tile.width;
  sheet.height = Math.ceil(sitters.length / columns) * tile.height;
  const pen = sheet.getContext('2d');

  function frameBody() {
    const members = new Set(game.ask('trial').members);
    const cells = game.cells();
    const own = [...cells.id.keys()].filter((i) => members.has(cells.id[i]));
    const [x, y] = [cells.x, cells.y].map((axis) => own.reduce((sum, i) => sum + axis[i], 0) / own.length);
    const radius = 5 + Math.max(...own.map((i) => Math.hypot(cells.x[i] - x, cells.y[i] - y)));
    game.send({ type: 'frame', x, y, radius });
    for (let frame = 0; frame < 60; frame++) game.frame(50);
  }

  game.send({ type: 'bench', on: false }); // or it would steer the camera
  game.send({ type: 'pause', on: true });
  sitters.forEach(({ name, job, drawing }, i) => {
    const result = game.send({ type: 'trial', job, drawing });
    if (!result.ok) throw new Error(`${name}: ${result.reason}`);
    game.draw(); // which puts the camera in the new tank
    game.run(7);
    frameBody();
    game.draw();
    const [left, top] = [(i % columns) * tile.width, Math.floor(i / columns) * tile.height];
    pen.drawImage(document.querySelector('#canvas'), left, top, tile.width, tile.height);
    pen.font = '14px sans-serif';
    pen.fillStyle = '#cfd6f5';
    pen.fillText(name, left + 10, top + 20);
  });
  return sheet.toDataURL();
}

const [path] = process.argv.slice(2);
const { page, close } = await openPage({ query: 'scene=tank&manual=1', viewport: TILE });
try {
  const url = await page.evaluate(drawSheet, {
    others: [...champions(), ...scribbles()],
    tile: TILE,
    columns: COLUMNS,
  });
  writeFileSync(path, Buffer.from(url.split(',')[1], 'base64'));
  console.log(`  picture  ${path}`);
} finally {
  await close();
}
