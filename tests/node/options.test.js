// What a script may pass to `start`, `restart` and `send`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';

test('a misspelt option is refused by name, and the page’s own are let through', async () => {
  await assert.rejects(start({ scene: 'sandbox', cels: 500 }), /no option called `cels`/);
  const game = await start({ scene: 'sandbox', cells: 5, manual: 1, quality: 'low' });
  assert.match(game.restart({ sede: 2 }).reason, /`sede`/);
  assert.equal(game.status().cells, 5);
});

test('restart() starts what start() does', async () => {
  const game = await start({ scene: 'lava' });
  assert.deepEqual(game.restart(), { ok: true });
  assert.equal(game.hash(), (await start()).hash());
});

test('flags take true and false, and a quality takes its name', async () => {
  const game = await start({ scene: 'sandbox' });
  const pointer = { type: 'pointer', phase: 'move', id: 1, x: 9, y: 9, button: 0 };
  for (const touch of [true, false, 0, 1]) assert.deepEqual(game.send({ ...pointer, touch }), { ok: true });
  assert.match(game.send({ ...pointer, touch: false, x: true }).reason, /`x` must be a number/);
  for (const value of ['low', 'medium', 'high', 'auto', 0]) {
    assert.deepEqual(game.send({ type: 'quality', value }), { ok: true });
  }
  for (const value of ['best', 'toString', 4]) assert.equal(game.send({ type: 'quality', value }).ok, false);
});
