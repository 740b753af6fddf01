// Goals that are open side by side, their hints, and the choices that biomass buys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { must, mustRefuse, startAt, twinOf } from '../stories.js';

const openKeys = (game) => game.status().goals.map(({ key }) => key);

let reachingLeaves;
async function atLeaves() {
  reachingLeaves ??= startAt('dish').then(async (game) => {
    await play(game, { stop: ({ goal }) => goal.key === 'leaves' });
    return game;
  });
  return twinOf(await reachingLeaves);
}

test('several goals are open, and the player follows any of them, which is taught once', async () => {
  const game = await atLeaves();
  assert.deepEqual(openKeys(game), ['leaves', 'muscles', 'shells']);
  mustRefuse(game, { type: 'follow', key: 'dish_gate' }, /no open goal/);
  mustRefuse(game, { type: 'follow', key: 'regrow' }, /no open goal/);
  const noticesOnFollowing = (key) => {
    must(game, { type: 'follow', key });
    return game.ask('hud').notices.map(({ title }) => title);
  };
  assert.deepEqual(['shells', 'leaves', 'shells'].map(noticesOnFollowing), [['Shell'], [], []]);
  assert.deepEqual(
    game.ask('hud').goal.others.map(({ key }) => key),
    ['leaves', 'muscles'],
  );
  const twin = await twinOf(game);
  assert.deepEqual([twin.status().goal.key, openKeys(twin)], ['shells', openKeys(game)]);
});

test('a goal that is not followed is met all the same, and opens those that waited for it', async () => {
  const game = await atLeaves();
  must(game, { type: 'follow', key: 'muscles' });
  await play(game, { stop: ({ goals }) => goals.every(({ key }) => key !== 'leaves') });
  assert.ok(openKeys(game).includes('fleet'));
  assert.equal(game.status().goal.key, 'muscles');
});

test('a hint comes on request, or after a stall', async () => {
  const [asker, staller] = [await atLeaves(), await atLeaves()];
  const isWithheld = (game) => game.ask('hud').goal.hintWithheld;
  assert.equal(isWithheld(asker), true);
  must(asker, { type: 'hint' });
  assert.equal(isWithheld(asker), false);

  must(staller, { type: 'follow', key: 'shells' });
  staller.run(40);
  assert.equal(isWithheld(staller), true);
  staller.run(10);
  assert.equal(isWithheld(staller), false);
  assert.equal((await start()).ask('hud').goal.hintWithheld, false, 'the first minute is taught');
});

test('the sides of each fork exclude one another, and swapping is free', async () => {
  const game = await startAt('body');
  const rows = () => game.ask('evolutions').evolutions;
  const stateOf = (wanted) => rows().find(({ key }) => key === wanted).state;
  const forks = rows().filter(({ key, rival, state }) => rival && key < rival && state !== 'locked');
  assert.ok(forks.length >= 4);
  for (const { key, rival } of forks) {
    must(game, { type: 'buy', key });
    assert.deepEqual([key, rival].map(stateOf), ['owned', 'forgone']);
    assert.ok(game.status().offers.every((offer) => offer.key !== rival));
    const { biomass } = game.status();
    must(game, { type: 'buy', key: rival });
    assert.deepEqual([...[key, rival].map(stateOf), game.status().biomass], ['forgone', 'owned', biomass]);
  }
});

test('biomass always buys a larger body and more organisms, at a price that doubles', async () => {
  const game = await startAt('dish');
  const price = (wanted) => game.status().offers.find(({ key }) => key === wanted).cost;

  const rich = await startAt('pond-middle');
  const [budget, first] = [
    rich.ask('designs').budget,
    rich.status().offers.find(({ key }) => key === 'stature').cost,
  ];
  assert.ok(first > 100 * price('stature'), 'the price keeps up with the act');
  assert.ok(!rich.ask('survey').plantable.includes('hydra'));
  for (const key of ['stature', 'stature', 'brood']) must(rich, { type: 'buy', key });
  const twin = await twinOf(rich);
  assert.equal(twin.ask('designs').budget, Math.round(budget * 1.15 ** 2));
  assert.equal(twin.status().offers.find(({ key }) => key === 'stature').cost, 4 * first);
  assert.ok(twin.ask('survey').plantable.includes('hydra'));
});
