// The first minutes of the Pond. tests/long/pond.test.js plays all of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Player } from '../bot/player.js';
import { play } from '../bot.js';
import { draw, must, startAt, twinOf } from '../stories.js';

const playUntil = (game, key) => play(game, { stop: ({ goal }) => goal.key === key });

const opening = await startAt('pond');
const began = opening.status().seconds;
opening.ask('hud');
await playUntil(opening, 'pond_trail');

test('the founder regrows into a flock in about a minute, and the total passes a billion once', async () => {
  const { seconds, cells, totalCells } = opening.status();
  assert.ok(seconds - began < 80, `It took ${seconds - began} s.`);
  assert.ok(cells >= 1500 && totalCells > 1e9);
  const billions = (game) => game.ask('hud').notices.filter(({ title }) => title === 'One billion');
  assert.equal(billions(opening).length, 1);
  const reloaded = await twinOf(opening);
  reloaded.run(2);
  assert.equal(billions(reloaded).length, 0);
});

test('a lone founder waits for the hand', async () => {
  const game = await startAt('pond');
  game.run(60);
  assert.equal(game.status().cells, 1);
});

test('even the first bloom supports 50 births a second, and it drifts', async () => {
  const game = await twinOf(opening);
  const [before] = game.ask('survey').blooms;
  game.run(10);
  const [after] = game.ask('survey').blooms;
  assert.ok(before.rate >= 50);
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) > before.r);
});

test('a trail that leads nowhere is shown as a dead end', async () => {
  const game = await twinOf(opening);
  const deadEnds = () => game.ask('survey').stalls.filter(({ cause }) => cause === 'dead-end');
  const corner = { x: 0, y: 200 };
  draw(game, [{ x: 100, y: 260 }, corner]);
  assert.equal(deadEnds().length, 1);
  draw(game, [corner, { x: 0, y: 0 }]);
  assert.equal(deadEnds().length, 0);
});

test('a pond with trails, Beacons and grazers goes on from a save exactly as it would have', async (t) => {
  const game = await twinOf(opening);
  await playUntil(game, 'pond_hydra');
  const twin = await twinOf(game);
  for (const each of [game, twin]) each.run(5);
  assert.equal(twin.hash(), game.hash());

  await t.test('and a Beacon cannot be planted in the Dish, where it has no work', () => {
    const [beacon] = game.ask('survey').moulds.filter(({ kind }) => kind === 'beacon');
    must(game, { type: 'erase', x: beacon.x, y: beacon.y });
    assert.ok(game.ask('survey').plantable.includes('beacon'));
    must(game, { type: 'dive', cell: 1 });
    assert.match(game.send({ type: 'plant', kind: 'beacon', x: 40, y: 0 }).reason, /no work/);
  });
});

test('a ferry that wakes in a flock keeps up with the bloom, and carries its cells to the nucleus', async () => {
  const game = await twinOf(opening);
  const [{ x, y }] = game.ask('survey').blooms;
  must(game, { type: 'plant', kind: 'ferry', x, y });
  game.run(30);
  const { blooms, moulds, ferried } = game.ask('survey');
  assert.ok(Math.hypot(blooms[0].x - x, blooms[0].y - y) > 2 * blooms[0].r, 'the bloom has moved on');
  assert.equal(blooms[0].ferries, 1);
  assert.ok(moulds[0].done > 0 && ferried > 0);
});

test('a drag that catches a ferry and ends in open water leaves it bound for the nucleus', async () => {
  const game = await twinOf(opening);
  const [{ x, y }] = game.ask('survey').blooms;
  must(game, { type: 'plant', kind: 'ferry', x, y });
  game.run(12);
  const [before] = game.ask('survey').moulds;
  new Player(game).drag(
    'herd',
    [
      { x: before.x, y: before.y },
      { x: 80, y: 0 },
    ],
    60,
  );
  const [after] = game.ask('survey').moulds;
  assert.ok(Math.hypot(after.x - 80, after.y) < 30, 'the hand did take it there');
  assert.deepEqual(after.to[1], [0, 0]);
});

test('the bench offers Shells, for which a mould in the Pond takes Stems', () => {
  assert.equal(opening.ask('kinds').kinds.find(({ key }) => key === 'shell').made, true);
});
