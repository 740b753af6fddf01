// The income that is shown is what is being earned.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { fileOf } from '../saved-games.js';
import { incomeOver, must } from '../stories.js';

test('a cell that holds a still picture of a factory shows no income until it is stirred', async () => {
  const game = await start();
  await game.load(await fileOf('v1-dish-middle'));
  must(game, { type: 'dive', cell: game.cells().id.find((each) => each > 1) });
  assert.deepEqual([game.status().income, game.status().rate, incomeOver(game, 2)], [0, 0, 0]);
  assert.equal(game.ask('hud').income, 0);

  must(game, { type: 'stir', x: 0, y: 0, dx: 1, dy: 0 });
  const earned = incomeOver(game, 10);
  assert.ok(earned > 10 && Math.abs(game.status().income / earned - 1) < 0.1);
});
