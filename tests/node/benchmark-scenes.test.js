import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meanSpeed } from '../bench/measure.js';
import { overlap, scene } from '../bench/yardstick.js';
import { start } from '../harness.js';

for (const kind of ['colony', 'crush']) {
  test(`${kind} starts exactly as the yardstick defines it`, async () => {
    for (const [cells, seed] of [
      [1, 1],
      [2, 1],
      [50, 7],
      [5000, 1],
    ]) {
      const ours = (await start({ scene: kind, cells, seed })).cells();
      const theirs = scene(kind, cells, seed);
      for (const column of ['x', 'y', 'r']) assert.deepEqual(ours[column], theirs[column]);
    }
  });
}

test('a colony keeps swimming, with hardly any overlap, wherever the camera looks', async () => {
  const game = await start({ scene: 'colony', cells: 5000 });
  game.send({ type: 'look', x: 9000, y: 0, radius: 5 });
  game.run(10);
  assert.ok(overlap(game.cells()).p99 <= 1);
  const speed = meanSpeed(game);
  assert.ok(speed > 1.1 && speed < 1.4, `the mean speed is ${speed}`);
});

test('a crush comes to rest', async () => {
  const game = await start({ scene: 'crush', cells: 20_000 });
  game.run(10);
  assert.ok(overlap(game.cells()).p99 <= 3.5);
  assert.ok(meanSpeed(game) <= 0.4);
});

test('a bloom doubles about every second, stops at its count, and gives each cell its own id', async () => {
  const game = await start({ scene: 'bloom', cells: 5000 });
  game.run(10);
  assert.ok(game.status().cells > 500 && game.status().cells < 2000);
  game.run(6);
  assert.equal(new Set(game.cells().id).size, 5000);
  assert.ok(overlap(game.cells()).p99 <= 2);
});

test('the overlap checker measures a known overlap', () => {
  assert.equal(overlap({ count: 2, x: [0, 1.25], y: [0, 0], r: [1, 0.5] }).max, 50);
});
