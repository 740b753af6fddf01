// The limits that take thousands of dives, or millions of cells, to reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { cellsAt, dive, filmFlight, must, mustRefuse, rise, touch } from '../zooming.js';

const sandboxOf = (cells) => start({ scene: 'sandbox', cells });

function descend(game, cell, levels) {
  for (let i = 0; i < levels; i++) dive(game, cell);
}

test('at the limits on depth and on links a request is refused, and nothing is dropped', async () => {
  const game = await start({ scene: 'sandbox', cells: 5 });
  descend(game, 2, 20_000);
  mustRefuse(game, { type: 'dive', cell: 2 }, /20000 levels/);
  must(game, { type: 'wheel', x: 640, y: 360, delta: -9000 });
  filmFlight(game, 5);
  assert.equal(game.status().path.length, 20_000);
  touch(game);
  game.run(0.2);
  const bottom = game.cells();

  must(game, { type: 'rise', depth: 0 });
  descend(game, 3, 10_001);
  mustRefuse(game, { type: 'stir', x: 0, y: 0, dx: 1, dy: 0 }, /At most 30000 cells can lead/);
  must(game, { type: 'rise', depth: 0 });
  must(game, { type: 'enclose' });
  assert.deepEqual(await game.load(await game.save()), { ok: true });
  dive(game, 1);
  descend(game, 2, 20_000);
  assert.deepEqual(game.cells(), bottom);
});

test('10,000 dives and 10,000 rises return to the same place', async () => {
  const game = await sandboxOf(20);
  const before = game.hash();
  const dives = (count) => {
    for (let i = 0; i < count; i++) dive(game, 1 + (i % 20));
  };
  dives(100);
  const inUse = game.ask('memory').bytes;
  dives(9900);
  assert.equal(game.status().path.length, 10_000);
  assert.ok(game.ask('memory').bytes - inUse < 200 * 9900, 'a level costs only its link');
  const hud = game.ask('hud');
  assert.deepEqual(
    hud.breadcrumb.map((crumb) => crumb.depth),
    [0, 9997, 9998, 9999, 10_000],
  );
  for (let i = 0; i < 10_000; i++) rise(game);
  assert.equal(game.hash(), before);
});

test('at the limit on stored universes a change is refused, and nothing is dropped', async () => {
  const game = await sandboxOf(2);
  dive(game, 2);
  touch(game);
  game.run(0.2);
  const left = game.cells();
  rise(game);
  for (let stored = 1; stored < 2000; stored++) must(game, { type: 'enclose' });
  mustRefuse(game, { type: 'enclose' }, /At most 2000 universes/);
  assert.equal(game.ask('hud').canEnclose, false);

  must(game, { type: 'visit', scale: 0 });
  dive(game, 1);
  mustRefuse(game, { type: 'stir', x: 0, y: 0, dx: 1, dy: 0 }, /At most 2000 universes/);
  rise(game);
  assert.deepEqual(cellsAt(game, [2]), left);
  must(game, { type: 'release', cell: 2 });
  dive(game, 1);
  touch(game);
  assert.equal(game.status().stored, 2000);
});

test('at the limit on cells a change is refused, and nothing is dropped', async () => {
  const game = await sandboxOf(700_000);
  must(game, { type: 'enclose' });
  must(game, { type: 'count', cells: 3 });
  const tooMany = /at most 2050000 cells/;
  assert.match(game.send({ type: 'count', cells: 700_000 }).reason, tooMany);
  dive(game, 2);
  assert.match(game.send({ type: 'stir', x: 0, y: 0, dx: 1, dy: 0 }).reason, tooMany);
  must(game, { type: 'visit', scale: 0 });
  touch(game);
  assert.deepEqual([game.status().cells, game.status().stored], [700_000, 1]);
});
