import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';

const sliders = (game) => Object.fromEntries(game.ask('hud').sliders.map(({ key, value }) => [key, value]));

for (const [scene, least, most] of [
  ['swarm', 10_000, 4_000_000],
  ['lava', 5, 10_000],
]) {
  test(`${scene} takes a count from ${least} to ${most}, and refuses any other`, async () => {
    const game = await start({ scene, count: least });
    assert.equal(sliders(game).count, least);
    assert.equal(game.send({ type: 'slider', key: 'count', value: most }).ok, true);
    for (const count of [least - 1, most + 1, least + 0.5, Number.NaN, '50']) {
      await assert.rejects(start({ scene, count }), /count/);
      assert.equal(game.send({ type: 'slider', key: 'count', value: count }).ok, false);
    }
    assert.equal(game.send({ type: 'slider', key: 'speed', value: least }).ok, false);
    assert.equal(sliders(game).count, most);
  });
}

test('each rule of the swarm has a slider, and randomising moves them all but the count', async () => {
  const game = await start({ scene: 'swarm' });
  const rules = ['separation', 'alignment', 'cohesion', 'turbulence'];
  for (const key of rules) {
    assert.equal(game.send({ type: 'slider', key, value: 0.25 }).ok, true);
    assert.equal(game.send({ type: 'slider', key, value: -1 }).ok, false);
    assert.equal(sliders(game)[key], 0.25);
  }
  const { count } = sliders(game);
  game.send({ type: 'action', key: 'randomise' });
  for (const key of rules) assert.ok(sliders(game)[key] > 0.5, key);
  assert.equal(sliders(game).count, count);
});
