// The tree of universes: diving, storing and enclosing. tests/long/depth.test.js has their limits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { cellOf, cellsAt, dive, must, mustRefuse, rise, touch } from '../zooming.js';

const sandbox = (cells, seed = 1) => start({ scene: 'sandbox', cells, seed });
const enclose = (game) => must(game, { type: 'enclose' });
const grow = (game, cells) => must(game, { type: 'count', cells });

test('looking stores nothing and changes nothing', async () => {
  const game = await sandbox(40);
  game.run(1);
  const before = game.hash();
  for (const cell of [1, 7, 40]) {
    dive(game, cell);
    must(game, { type: 'look', x: 3, y: 4, radius: 20 });
    dive(game, 12);
    assert.deepEqual(game.status().path, [cell, 12]);
    assert.notEqual(game.hash(), before);
    must(game, { type: 'rise', depth: 0 });
  }
  assert.equal(game.status().stored, 0);
  assert.equal(game.hash(), before);
});

test('a universe stands still while it is closed', async () => {
  const game = await sandbox(40);
  game.run(1);
  const outside = game.cells();
  dive(game, 3);
  game.run(2);
  rise(game);
  assert.deepEqual(game.cells(), outside);
});

test('a generated universe is the same in any order of visits, and after enclosures', async () => {
  const paths = [[1], [2], [2, 5], [9, 9, 9]];
  const [first, second] = [await sandbox(10), await sandbox(10)];
  const seen = paths.map((path) => cellsAt(first, path));
  assert.notDeepEqual(seen[0], seen[1]);
  for (let cell = 1; cell <= 60; cell++) cellsAt(second, [4, cell]);
  for (let scale = 0; scale < 3; scale++) enclose(second);
  for (let i = paths.length - 1; i >= 0; i--)
    assert.deepEqual(cellsAt(second, [1, 1, 1, ...paths[i]]), seen[i]);
});

test('a changed universe comes back exactly as it was left, also from a save', async () => {
  const game = await sandbox(30);
  for (const cell of [5, 6, 7]) dive(game, cell);
  const unchanged = game.cells();
  touch(game);
  game.run(0.5);
  const left = game.cells();
  assert.notDeepEqual(left, unchanged);
  must(game, { type: 'rise', depth: 0 });
  assert.equal(game.status().stored, 1);

  for (let cell = 1; cell <= 60; cell++) cellsAt(game, [2, cell]);
  game.run(1);
  enclose(game);
  const loaded = await sandbox(1);
  assert.deepEqual(await loaded.load(await game.save()), { ok: true });
  for (const either of [game, loaded]) assert.deepEqual(cellsAt(either, [1, 5, 6, 7]), left);
});

test('a game saved deep inside continues as unbroken play does', async () => {
  const game = await sandbox(30);
  enclose(game);
  grow(game, 9);
  for (const cell of [4, 8, 3]) dive(game, cell);
  touch(game);
  dive(game, 2);
  must(game, { type: 'look', x: 1, y: 2, radius: 30 });
  const loaded = await sandbox(1);
  assert.deepEqual(await loaded.load(await game.save()), { ok: true });
  for (const step of [touch, rise, rise, touch, rise, touch, rise]) {
    assert.equal(loaded.hash(), game.hash());
    for (const either of [game, loaded]) {
      step(either);
      either.run(0.1);
    }
  }
  assert.deepEqual(loaded.status(), game.status());
});

test('a cell that was changed inside is kept until it is released', async () => {
  const game = await sandbox(200);
  const before = game.hash();
  const unchanged = cellsAt(game, [200, 3]);
  mustRefuse(game, { type: 'release', cell: 200 }, /no kept cell/);
  const change = () => {
    dive(game, 200);
    dive(game, 3);
    touch(game);
    must(game, { type: 'rise', depth: 0 });
  };
  change();
  must(game, { type: 'release', cell: 200 });
  assert.equal(game.status().stored, 0);
  assert.equal(game.hash(), before);
  assert.deepEqual(cellsAt(game, [200, 3]), unchanged);

  change();
  grow(game, 2);
  assert.deepEqual([...game.cells().id].sort(), [1, 200]);
});

test('what was changed in a wild microbe can be reached after an enclosure', async () => {
  const game = await sandbox(5);
  must(game, { type: 'look', x: 5e6, y: -3e6, radius: 400 });
  const { id } = game.ask('wild').wild.find((microbe) => !microbe.challenge);
  dive(game, id);
  touch(game);
  game.run(0.3);
  const left = game.cells();
  assert.deepEqual(game.status().path, [id]);
  rise(game);
  enclose(game);
  assert.deepEqual(await game.load(await game.save()), { ok: true });
  assert.deepEqual(cellsAt(game, [1, id]), left);
});

test('enclosing makes the colony one cell, which holds it alive', async () => {
  const game = await sandbox(300);
  game.run(0.5);
  const colony = game.cells();
  enclose(game);
  const { cells, totalCells, scale, path, firstCell } = game.status();
  assert.deepEqual([cells, totalCells, scale, path, firstCell], [1, 300, 1, [], [1, 1]]);
  mustRefuse(game, { type: 'release', cell: 1 }, /founder/);
  dive(game, 1);
  assert.deepEqual(game.cells(), colony);
  game.run(0.5);
  assert.notDeepEqual(game.cells(), colony);
  mustRefuse(game, { type: 'enclose' }, /outermost/);
});

test('descendants hold variations of the colony as it was enclosed, scale within scale', async () => {
  const game = await sandbox(120);
  enclose(game);
  grow(game, 35);
  const [second, third] = [cellsAt(game, [2]), cellsAt(game, [3])];
  assert.deepEqual([second.count, third.count], [120, 120]);
  const distances = ({ x, y }) => x.map((_, i) => Math.hypot(x[i], y[i]));
  const apart = distances(second).map((distance, i) => Math.abs(distance - distances(third)[i]));
  assert.ok(Math.max(...apart) > 0.5, 'they differ by more than a turn');

  dive(game, 1);
  must(game, { type: 'feed', x: 0, y: 0 });
  game.run(5);
  assert.ok(game.status().cells > 120);
  rise(game);
  assert.deepEqual(cellsAt(game, [2]), second);
  assert.equal(cellsAt(game, [4]).count, 120);

  enclose(game);
  grow(game, 4);
  assert.deepEqual([cellsAt(game, [3]).count, cellsAt(game, [3, 9]).count], [35, 120]);
  assert.equal(game.status().totalCells, 4 * 35 * 120);
});

test('the total counts honestly past a billion, and saturates', async () => {
  const game = await sandbox(100);
  for (let scale = 1; scale <= 160; scale++) {
    enclose(game);
    grow(game, 100);
    if (scale <= 6) assert.equal(game.status().totalCells, 100 ** (scale + 1));
  }
  assert.equal(game.status().totalCells, 1e300);
  assert.deepEqual(await game.load(await game.save()), { ok: true });
});

test('the first cell keeps its name and its universe through divisions and enclosures', async () => {
  const game = await sandbox(1);
  const inside = cellsAt(game, [1]);
  must(game, { type: 'name', cell: 1, name: 'Eve' });
  for (let scale = 0; scale < 3; scale++) {
    must(game, { type: 'feed', ...cellOf(game, 1) });
    game.run(4);
    assert.ok(game.status().cells > 1);
    enclose(game);
  }
  for (const cell of game.status().firstCell) dive(game, cell);
  assert.deepEqual(game.cells(), inside);
  assert.equal(game.ask('hud').breadcrumb.at(-1).name, 'Eve');
});

test('a bad request is refused with its cause', async () => {
  const game = await sandbox(3);
  mustRefuse(game, { type: 'rise' }, /outermost/);
  for (const cell of [4, 2 ** 32, 2 ** 32 + 99, 2 ** 53]) mustRefuse(game, { type: 'dive', cell }, /no cell/);
  for (const cell of [0, -1, 1.5, NaN, Infinity, '1', undefined]) {
    for (const type of ['dive', 'release', 'flyInto']) mustRefuse(game, { type, cell }, /`cell`/);
  }
  mustRefuse(game, { type: 'visit', scale: 1 }, /`scale`/);
  dive(game, 1);
  mustRefuse(game, { type: 'rise', depth: 1 }, /`depth`/);
  mustRefuse(game, { type: 'flyTo', depth: 2 }, /`depth`/);
  mustRefuse(await start({ scene: 'colony', cells: 100 }), { type: 'enclose' }, /no colony/);
});
