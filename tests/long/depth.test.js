// The limits that take thousands of dives to reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { dive, filmFlight, must, mustRefuse, touch } from '../zooming.js';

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
