// Goals that are open side by side, their hints, and the choices that biomass buys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { featuresOf } from '../bot/farming.js';
import { bearing, distance, nearest, pointsOf, polar } from '../bot/geometry.js';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { draw, must, mustRefuse, startAt, twinOf } from '../stories.js';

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

test('the seed lays the Drop out anew', async () => {
  const firstSpring = async (seed) => featuresOf((await start({ seed })).ask('survey'), 'spring')[0];
  const springs = await Promise.all([1, 2, 3].map(firstSpring));
  assert.ok(springs.every((spring, i) => distance(spring, springs[(i + 1) % 3]) > spring.r));
});

test('a Dish from a format 1 save keeps its gate, and is granted what its map cannot pose', async () => {
  const game = await startAt('dish-spill');
  assert.deepEqual(
    game.status().goal.parts.map(({ kind, target }) => [kind, target]),
    [
      ['leaf', 30],
      ['muscle', 30],
      ['shell', 30],
    ],
  );
  const early = await atLeaves();
  await play(early, { stop: ({ goals }) => goals.every(({ key }) => key !== 'leaves') });
  assert.ok(!openKeys(early).includes('cleft'));
});

test('a ferry with no route serves a current that stops short, and what it lands is a rate', async () => {
  const game = await atLeaves();
  const [loop] = game.ask('survey').currents;
  const middle = { x: 0, y: 0 };
  const from = nearest(pointsOf(loop), { x: -loop.points[0][1], y: loop.points[0][0] });
  draw(game, [from, polar(middle, bearing(middle, from) + 0.9, 55)]);
  game.run(10);
  const [x, y] = game.ask('survey').currents.at(-1).points.at(-1);
  must(game, { type: 'plant', kind: 'ferry', x, y });
  game.run(50);
  const { ferried, stalls } = game.ask('survey');
  assert.ok(ferried > 0.2 && game.status().rate > ferried, `${ferried} a second`);
  assert.ok(stalls.every(({ cause }) => cause !== 'dead-end'));
});

test('back from a Drop that has held a better rate, the gain is named', async () => {
  const game = await startAt('dish-middle');
  const labelsAfter = (frames) => {
    for (let frame = 0; frame < frames; frame++) game.frame(50);
    game.ask('picture');
    return game
      .ask('hud')
      .labels.map(({ text }) => text)
      .join('\n');
  };
  assert.doesNotMatch(labelsAfter(60), /inherits/);
  must(game, { type: 'dive', cell: 1 });
  game.run(60);
  must(game, { type: 'rise' });
  assert.match(labelsAfter(60), /Every cell inherits your work inside: \+[1-9]\d*%/);
});
