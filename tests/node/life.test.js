// Every universe is alive: it runs while it is open, forgets the visit, and has bodies to take home.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import {
  cellOf,
  dive,
  film,
  filmFlight,
  must,
  mustRefuse,
  rise,
  SCREEN,
  toScreen,
  touch,
} from '../zooming.js';

const sandbox = () => start({ scene: 'sandbox', cells: 60 });
const cellsIn = (drawing) => drawing.join('').replaceAll(' ', '').length;

/** How many cells end over a cell's width from where they began. */
function countMoved(game, seconds) {
  const before = game.cells();
  const places = new Map(Array.from(before.id, (id, i) => [id, [before.x[i], before.y[i]]]));
  game.run(seconds);
  const { id, x, y } = game.cells();
  return id.filter(
    (each, i) => places.has(each) && Math.hypot(x[i] - places.get(each)[0], y[i] - places.get(each)[1]) > 2,
  ).length;
}

test('untouched universes move, hold one to four species of their own, and store nothing', async () => {
  const game = await sandbox();
  const bodies = new Set();
  for (let cell = 1; cell <= 60; cell++) {
    dive(game, cell);
    const { species } = game.ask('life');
    assert.ok(species.length >= 1 && species.length <= 4);
    for (const { drawing } of species) bodies.add(drawing.join('\n'));
    if (cell <= 12) assert.ok(countMoved(game, 2) > 40, `cell ${cell}`);
    rise(game);
  }
  assert.ok(bodies.size >= 90, `${bodies.size} bodies`);
  assert.equal(game.status().stored, 0);
});

test('a second visit starts and goes on as the first did', async () => {
  const game = await sandbox();
  const visits = [0, 1].map(() => {
    dive(game, 4);
    const first = game.cells();
    game.run(3);
    const later = game.cells();
    rise(game);
    return [first, later];
  });
  assert.notDeepEqual(visits[0][0], visits[0][1]);
  assert.deepEqual(visits[1], visits[0]);
});

test('a save made during a visit continues exactly, and is forgotten on rising all the same', async () => {
  const [game, twin] = [await sandbox(), await start()];
  dive(game, 9);
  const seeded = game.cells();
  game.run(4);
  assert.deepEqual(await twin.load(await game.save()), { ok: true });
  for (const each of [game, twin]) each.run(3);
  assert.equal(twin.hash(), game.hash());
  rise(twin);
  dive(twin, 9);
  assert.deepEqual([twin.cells(), twin.status().stored], [seeded, 0]);
});

test('the first touch keeps a visit as it is then', async () => {
  const game = await sandbox();
  dive(game, 2);
  game.run(2);
  touch(game);
  const kept = game.cells();
  rise(game);
  dive(game, 2);
  assert.deepEqual([game.cells(), game.status().stored], [kept, 1]);
});

test('inhabitants bud and eat no seeded cell, and diving into a newborn stores its universe', async () => {
  const game = await sandbox();
  dive(game, 1);
  const seeded = game.cells().count;
  for (let seconds = 0; game.ask('life').births === 0; seconds++) {
    assert.ok(seconds < 60, 'nothing buds');
    game.run(1);
  }
  const { id } = game.cells();
  assert.equal(id.filter((each) => each <= seeded).length, seeded);
  const newborn = Math.max(...id);
  dive(game, newborn);
  assert.equal(game.status().stored, 1);
  const twin = await start();
  assert.deepEqual(await twin.load(await game.save()), { ok: true });
  assert.deepEqual(twin.status().path, [1, newborn]);
});

test('a wild body is copied into the book under its name, once, and takes no orders', async () => {
  const game = await sandbox();
  dive(game, 3);
  const [{ name, drawing, cell }] = game.ask('life').species;
  must(game, { type: 'design', name, drawing: [' o o', 'o o o'], job: 'drive' });
  must(game, { type: 'copy', cell, job: 'sweep' });
  const page = game.ask('designs').designs.at(-1);
  assert.deepEqual([page.name, page.drawing, page.job, page.living], [`${name} 2`, drawing, 'sweep', 0]);
  mustRefuse(game, { type: 'copy', cell }, /in your book already/);
  mustRefuse(game, { type: 'copy', cell: 1 }, /No wild organism/);
  mustRefuse(game, { type: 'copy', cell: 'x' }, /`cell`/);
  mustRefuse(game, { type: 'order', ...cellOf(game, cell), job: 'drive' }, /takes no orders/);
  mustRefuse(game, { type: 'erase', ...cellOf(game, cell) }, /not yours to erase/);
  mustRefuse(game, { type: 'spawn', drawing, x: 0, y: 0 }, /only in the aquarium/);
  assert.equal(game.status().stored, 0);
});

test('the story points a body out once, and the field guide keeps it, even if it is over the budget', async () => {
  const game = await start();
  const isLarge = ({ drawing }) => cellsIn(drawing) > game.ask('designs').budget;
  do dive(game, 1);
  while (!game.ask('life').species.some(isLarge));
  filmFlight(game, 6);
  const isPointedOut = () => game.ask('hud').labels.some(({ text }) => /wild body/.test(text));
  assert.ok(isPointedOut());
  const { name, drawing, cell } = game.ask('life').species.find(isLarge);
  for (let i = 0; i < 2; i++) must(game, { type: 'discover', id: cell });
  assert.equal(game.ask('hud').notices.filter(({ title }) => title.includes(name)).length, 1);
  assert.ok(!isPointedOut());
  mustRefuse(game, { type: 'copy', cell }, /over the budget/);
  assert.deepEqual(await game.load(await game.save()), { ok: true });
  assert.deepEqual(game.ask('guide').bodies, [{ name, drawing }]);
});

test('an appraisal finds the job and the score that the book and the tank would', async () => {
  const [game, tank] = [await sandbox(), await start({ scene: 'tank' })];
  const drawing = [' m m o o', 'm o o o o', ' m m o o'];
  let appraisal;
  do appraisal = game.ask('appraisal', { drawing });
  while (!appraisal.done);
  must(game, { type: 'design', name: 'Dart', drawing });
  assert.equal(appraisal.job, game.ask('designs').designs.at(-1).job);
  must(tank, { type: 'trial', job: appraisal.job, drawing });
  tank.run(30);
  assert.equal(appraisal.score, tank.ask('trial').score);
  assert.ok(appraisal.starterScore > 0);
});

test('the camera follows a wild body until the player pans away', async () => {
  const game = await sandbox();
  dive(game, 5);
  filmFlight(game, 6);
  const [{ cell }] = game.ask('life').species;
  const from = cellOf(game, cell);
  must(game, { type: 'escort', cell });
  const { x, y } = toScreen(film(game, 200).at(-1).camera, cellOf(game, cell));
  assert.ok(Math.hypot(cellOf(game, cell).x - from.x, cellOf(game, cell).y - from.y) > 4, 'it swam');
  assert.ok(Math.hypot(x - SCREEN.width / 2, y - SCREEN.height / 2) < 40);
  assert.ok(game.ask('hud').wildBody.followed);
  must(game, { type: 'slide', x: 30, y: 0 });
  film(game, 2);
  assert.ok(!game.ask('hud').wildBody.followed);
});
