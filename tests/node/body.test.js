// The Body's first minutes, as a player meets them. Its rules are in unit/body_test.c.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { featuresOf, nucleusOf } from '../bot/farming.js';
import { play } from '../bot.js';
import { draw, must, startAt, twinOf } from '../stories.js';

let growing;
async function withTissue() {
  growing ??= startAt('body').then(async (game) => {
    await play(game, { stop: ({ goal }) => goal.key === 'body_vessel' });
    return game;
  });
  return twinOf(await growing);
}

const causes = (game) => game.ask('survey').stalls.map(({ cause }) => cause);

test('the founder waits for the hand, and the Body cannot be enclosed', async () => {
  const game = await startAt('body');
  game.run(30);
  assert.deepEqual([game.status().cells, game.status().goal.key], [1, 'body_settle']);
  assert.equal(game.send({ type: 'enclose' }).ok, false);
  assert.ok(!game.ask('survey').plantable.includes('heart'));
});

test('a vessel from the spring to the nucleus earns exactly the blood that arrives', async () => {
  const game = await withTissue();
  const survey = game.ask('survey');
  const { biomass, totalCells, cells } = game.status();
  draw(game, [nucleusOf(survey), featuresOf(survey, 'spring')[0]]);
  game.run(20);
  const arrived = game.ask('survey').delivered - survey.delivered;
  assert.ok(arrived > 20);
  assert.ok(Math.abs((game.status().biomass - biomass) / (totalCells / cells) - arrived) < 0.01);
});

test('two long vessels bring at least 200 births a second', async () => {
  const game = await withTissue();
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  draw(game, [spring, { x: 200, y: 50 }]);
  draw(game, [spring, { x: -330, y: 0 }]);
  game.run(10);
  const before = game.status().cells;
  game.run(10);
  assert.ok(game.status().cells - before >= 2000);
});

test('a vessel that is cut off, or too long for its pressure, says so where it happens', async () => {
  const game = await withTissue();
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  draw(game, [
    { x: 100, y: 30 },
    { x: 250, y: 30 },
  ]);
  game.run(1);
  assert.deepEqual(causes(game), ['no-flow']);
  must(game, { type: 'undo' });
  draw(game, [spring, { x: 500, y: 0 }]);
  game.run(1);
  assert.deepEqual(causes(game), ['spent']);
  const [{ x }] = game.ask('survey').stalls;
  assert.ok(x > 200 && x < 350);
});

test('the HUD carries the pulse', async () => {
  const game = await withTissue();
  const beats = Array.from({ length: 100 }, () => {
    game.run(1 / 60);
    return game.ask('hud').heartbeat;
  });
  assert.ok(Math.max(...beats) > 0.3 && Math.min(...beats) === 0);
});

test('no goal takes the camera from a player who is building, and vessels show their pressure', async () => {
  const game = await startAt('body-middle');
  const watch = (seconds) => {
    for (let frame = 0; frame < 10 * seconds; frame++) game.frame(100);
    return game.ask('picture').camera;
  };
  game.run(2);
  must(game, { type: 'pause', on: true });
  watch(1);
  assert.ok(game.ask('hud').labels.filter(({ text }) => /^Pressure \d+%$/.test(text)).length >= 2);
  must(game, { type: 'wheel', x: 300, y: 300, delta: -200 });
  const chosen = watch(6);
  const inBody = game.status().goals.filter(({ scale }) => scale === game.status().scale);
  assert.ok(inBody.length >= 2);
  for (const { key } of inBody) {
    must(game, { type: 'follow', key });
    assert.deepEqual(watch(1), chosen, key);
  }
});
