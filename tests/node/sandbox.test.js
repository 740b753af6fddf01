// The harness's own promises, and the sandbox.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlap } from '../bench/yardstick.js';
import { start } from '../harness.js';
import { must, mustRefuse } from '../stories.js';

test('bad options reject, and say what is wrong', async () => {
  for (const [options, reason] of [
    [{ scene: 'ocean' }, /no scene called `ocean`.*sandbox/],
    [{ scene: 'sandbox', cells: 0 }, /from 1 to 1000000/],
    [{ scene: 'sandbox', cells: 1000001 }, /from 1 to 1000000/],
    [{ scene: 'sandbox', cells: 2.5 }, /whole number/],
    [{ scene: 'sandbox', cells: '5' }, /a number/],
    [{ scene: 'story', cells: 5 }, /does not take `cells`/],
    [{ seed: Number.NaN }, /finite/],
  ]) {
    await assert.rejects(start(options), reason);
  }
});

test('a command with a missing or non-finite field is refused, and changes nothing', async () => {
  const game = await start({ scene: 'sandbox', cells: 20 });
  for (const command of [
    { type: 'stir', x: 0, y: 0, dx: 1, dy: 1 },
    { type: 'feed', x: 0, y: 0 },
    { type: 'look', x: 0, y: 0, radius: 5 },
    { type: 'dive', cell: 1 },
  ]) {
    for (const field of Object.keys(command)) {
      for (const bad of [undefined, null, Number.NaN, Infinity, true, {}]) {
        mustRefuse(game, { ...command, [field]: bad }, new RegExp(`\`${field}\``));
      }
    }
  }
  mustRefuse(game, { type: 'fly' }, /no command called `fly`/);
  mustRefuse(game, null, /object/);
  assert.throws(() => game.run(-1), RangeError);
  assert.throws(() => game.frame(Number.NaN), RangeError);
});

test('games in one process are apart, and follow from their seed and commands', async () => {
  const played = async (seed) => {
    const game = await start({ scene: 'sandbox', seed, cells: 50 });
    must(game, { type: 'feed', x: 0, y: 0 });
    game.run(4);
    return game.hash();
  };
  const [a, b, c] = await Promise.all([1, 1, 2].map(played));
  assert.equal(a, b);
  assert.notEqual(a, c);
});

test('cells divide only when fed, keep their ids, and end up not overlapping', async () => {
  const game = await start({ scene: 'sandbox' });
  game.run(10);
  assert.equal(game.status().cells, 1);
  let ids = [1];
  while (game.status().cells < 3000) {
    assert.ok(game.status().seconds < 100, `${game.status().cells} cells`);
    must(game, { type: 'feed', x: 0, y: 0 });
    game.run(3);
    const now = new Set(game.cells().id);
    assert.equal(now.size, game.status().cells);
    assert.ok(ids.every((id) => now.has(id)));
    ids = [...now];
  }
  game.run(12);
  assert.ok(overlap(game.cells()).p99 < 3);
});

test('the slider reaches any count, and never takes the first cell', async () => {
  const game = await start({ scene: 'sandbox' });
  for (const cells of [5000, 37, 1, 2]) {
    must(game, { type: 'slider', key: 'cells', value: cells });
    game.run(0.2);
    assert.equal(game.status().cells, cells);
    assert.ok(game.cells().id.includes(1));
  }
});

test('a cell follows a fast hand', async () => {
  const game = await start({ scene: 'sandbox' });
  for (let tick = 1; tick <= 30; tick++) {
    must(game, { type: 'stir', x: tick, y: 0, dx: 60, dy: 0 });
    game.run(1 / 60);
  }
  assert.ok(game.cells().x[0] > 25);
});
