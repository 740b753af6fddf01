// What the picture holds for an organism. tests/browser/figures.test.js looks at the pixels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { disc } from '../drawings.js';
import { start } from '../harness.js';
import { must } from '../zooming.js';

function layerAt(game, x, y, radius) {
  must(game, { type: 'pause', on: true });
  game.ask('picture');
  must(game, { type: 'frame', x, y, radius });
  for (let frame = 0; frame < 60; frame++) game.frame(50);
  return game.ask('picture').layers[0];
}

test('a body has one skin, an organ for each cell, and a flagellum for each tail', async () => {
  const game = await start({ scene: 'tank' });
  for (const [letter, strands] of [
    ['m', 12],
    ['o', 0],
  ]) {
    must(game, { type: 'trial', job: 'race', drawing: disc(19, letter) });
    const layer = layerAt(game, 0, 0, 60);
    assert.deepEqual([layer.skins, layer.organs, layer.strands], [1, 19, strands]);
  }
});

test('a crowd keeps every skin and a few tails, and only bodies in sight are drawn', async () => {
  const game = await start({ scene: 'shoal', cells: 20_000 });
  const whole = layerAt(game, 0, 0, 420);
  assert.deepEqual([whole.skins, whole.organs, whole.strands], [400, 0, 1200]);
  const close = layerAt(game, 0, 0, 40);
  assert.ok(close.skins > 0 && close.skins < 60, `${close.skins} skins`);
  assert.ok(close.organs >= 50 * close.skins);
});
