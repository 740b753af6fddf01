// What shows that the first two acts are a game. whole-story.test.js holds their pace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { random } from '../bench/yardstick.js';
import { featuresOf } from '../bot/farming.js';
import { circle, polar } from '../bot/geometry.js';
import { Player } from '../bot/player.js';
import { play } from '../bot.js';
import { atGoal, leadOf, passGate, shareBySpokes } from '../gates.js';
import { start } from '../harness.js';
import { draw, eraseEverything, incomeWatchedAndAway, must, startAt, twinOf, vandalise } from '../stories.js';

test('doing nothing, or only stirring, never leaves the Drop', async () => {
  const idle = await start();
  idle.run(30 * 60);
  assert.deepEqual([idle.status().act, idle.send({ type: 'enclose' }).ok], ['drop', false]);

  const game = await start();
  const player = new Player(game);
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  const next = random(3);
  player.drag('carry', [{ x: game.cells().x[0], y: game.cells().y[0] }, spring], 10);
  while (game.status().seconds < 20 * 60) {
    player.drag('circle', circle(polar(spring, 7 * next(), 8), 12, { turns: 2 }), 30);
    player.drag('carry', [polar(spring, 7 * next(), 10), { x: 0, y: 0 }], 25);
  }
  assert.ok(game.status().biomass > 500, 'the hand does earn');
  assert.deepEqual([game.status().act, game.send({ type: 'enclose' }).ok], ['drop', false]);
});

test('a new Dish is passed by lanes and by a fleet, and not by rings and spokes alone', async (t) => {
  const byLanes = await start({ seed: 1 });
  await play(byLanes, { until: 'dish' });
  const byFleet = await twinOf(byLanes);
  const began = byLanes.status().seconds;
  await play(byLanes, atGoal('dish_gate'));
  const bySpokes = await twinOf(byLanes);
  const [lanes, fleet] = [await passGate(byLanes, 'lanes'), await passGate(byFleet, 'fleet')];
  const slower = (byFleet.status().seconds - began) / (byLanes.status().seconds - began);
  const spokes = await shareBySpokes(bySpokes);
  const figures = [slower, fleet.length / lanes.length, fleet.ferried, spokes].map((share) =>
    share.toFixed(2),
  );
  t.diagnostic(
    `the fleet's time, current and share of the rate, and what spokes reach: ${figures.join(' ')}`,
  );
  assert.ok(slower < 1.4 && slower > 1 / 1.4);
  assert.ok(fleet.length < 0.6 * lanes.length);
  assert.ok(fleet.ferried >= 0.6 && lanes.ferried < 0.2);
  assert.ok(bySpokes.status().rate > 60, 'the spokes themselves work');
  assert.ok(spokes < 0.6);

  await t.test("the Dish's forks are won by one side for lanes, and by the other for a fleet", async () => {
    assert.ok((await leadOf(byLanes, 'eddies', 'twins')) > 1.03);
    assert.ok((await leadOf(byFleet, 'twins', 'eddies')) > 1.03);
    assert.ok((await leadOf(byFleet, 'strong_brew', 'sweet_water', { by: 'gate' })) > 1.03);
  });
});

test('the return to the Drop is not passed by evolutions alone', async () => {
  const game = await startAt('dish');
  await play(game, atGoal('improve_drop'));
  must(game, { type: 'dive', cell: 1 });
  game.run(120);
  assert.equal(game.status().goal.key, 'improve_drop');
});

test('a thoughtful layout at least doubles a naive one', async (t) => {
  const thoughtful = await startAt('drop');
  await play(thoughtful, atGoal('enclose'));
  const naive = await twinOf(thoughtful);
  eraseEverything(naive, { keepOrganisms: true });
  // The obvious thing: a lane from each spring to the nucleus.
  for (const spring of featuresOf(naive.ask('survey'), 'spring').slice(0, 2))
    draw(naive, [spring, { x: 0, y: 0 }]);
  naive.send({
    type: 'draw',
    points: [
      [58, 21],
      [30, -20],
      [0, 0],
    ],
  });
  for (const game of [thoughtful, naive]) game.run(60);
  t.diagnostic(`${thoughtful.status().rate} against ${naive.status().rate} cells a second`);
  assert.ok(thoughtful.status().rate > 2 * Math.max(naive.status().rate, 1));
});

for (const [act, goal, until, seed] of [
  ['drop', 'third_spring', 'dish', 1],
  ['drop', 'drop_gate', 'dish', 2],
  ['dish', 'borer', 'pond', 3],
]) {
  test(`after vandalism at the goal ${goal}, the bot still gets through`, async () => {
    const game = await startAt(act);
    await play(game, atGoal(goal));
    game.send({ type: 'rise' });
    const { cells, rate } = game.status();
    vandalise(game, seed, { strokes: 60 });
    const wrecked = game.status();
    assert.ok(
      wrecked.cells < 0.7 * cells && wrecked.rate < rate / 2,
      `${wrecked.cells} of ${cells} cells, ${wrecked.rate} of ${rate} a second`,
    );
    await play(game, { until });
    assert.equal(game.status().act, until);
  });
}

test('income is the same within 3%, whether the camera watches or looks far away', async (t) => {
  const game = await startAt('pond');
  for (const place of ['the Dish', 'the Drop']) {
    must(game, { type: 'dive', cell: 1 });
    const { watched, away } = await incomeWatchedAndAway(game, 120);
    t.diagnostic(`${place}: ${(100 * (away / watched - 1)).toFixed(2)}%`);
    assert.ok(watched > 0 && Math.abs(away / watched - 1) <= 0.03);
  }
});
