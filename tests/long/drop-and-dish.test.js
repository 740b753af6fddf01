// What shows that the first two acts are a game. whole-story.test.js holds their pace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { random } from '../bench/yardstick.js';
import { featuresOf, tendLine } from '../bot/farming.js';
import { circle, polar } from '../bot/geometry.js';
import { Player } from '../bot/player.js';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { draw, eraseEverything, incomeWatchedAndAway, must, startAt, twinOf, vandalise } from '../stories.js';

const atGoal = (key) => ({ stop: ({ goal }) => goal.key === key });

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

/** The weakest of the Dish's three rates, as a share of the gate, averaged over a minute. */
function shareOfDishGate(game) {
  const sums = [0, 0, 0];
  for (let i = 0; i < 6; i++) {
    game.run(10);
    for (const [kind, { value, target }] of game.status().goal.parts.entries())
      sums[kind] += value / target / 6;
  }
  return Math.min(...sums);
}

let reachingDishGate;
async function atDishGate() {
  reachingDishGate ??= startAt('dish').then(async (game) => {
    await play(game, atGoal('dish_gate'));
    must(game, { type: 'rise' });
    return game;
  });
  return twinOf(await reachingDishGate);
}

test("the Drop's layout, repeated, gets under half of the Dish's gate", async (t) => {
  const game = await atDishGate();
  eraseEverything(game, { keepOrganisms: true });
  const player = new Player(game);
  for (let i = 0; i < featuresOf(game.ask('survey'), 'spring').length; i++) {
    const spring = () => featuresOf(game.ask('survey'), 'spring')[i];
    if (game.ask('survey').lengthLeft < 330) break;
    tendLine(player, game.ask('survey'), { spring: spring() });
    const nearest = game
      .ask('survey')
      .currents.at(-1)
      .points.toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b))[0];
    game.send({ type: 'draw', points: [nearest, [0, 0]] });
  }
  game.run(90);
  const share = shareOfDishGate(game);
  t.diagnostic(`${share.toFixed(2)} of the gate, at ${game.status().rate} cells a second`);
  assert.ok(game.status().rate > 60, 'the layout itself works');
  assert.ok(share < 0.5);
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
