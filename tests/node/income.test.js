// The income that is shown is what is being earned.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { fileOf } from '../saved-games.js';
import { incomeOver, must } from '../stories.js';

test('a variation of a factory works, and earns nothing whether or not it is stirred', async () => {
  const game = await start();
  await game.load(await fileOf('v1-dish-middle'));
  must(game, { type: 'dive', cell: game.cells().id.find((each) => each > 1) });
  for (const stirs of [false, true]) {
    if (stirs) must(game, { type: 'stir', x: 0, y: 0, dx: 1, dy: 0 });
    assert.equal(incomeOver(game, 10), 0);
    assert.ok(game.status().rate > 10);
    assert.deepEqual([game.status().income, game.ask('hud').income], [0, 0]);
  }

  for (const command of [{ type: 'rise' }, { type: 'dive', cell: 1 }]) must(game, command);
  const earned = incomeOver(game, 10);
  assert.ok(earned > 10 && Math.abs(game.status().income / earned - 1) < 0.1);
});
