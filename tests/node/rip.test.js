// The spring in the rip, and the first creature that the player makes their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { featuresOf, nucleusOf } from '../bot/farming.js';
import { circle, distance, pointsOf, polar } from '../bot/geometry.js';
import { Player } from '../bot/player.js';
import { play } from '../bot.js';
import { atGoal } from '../gates.js';
import { start } from '../harness.js';
import { draw, must, mustRefuse, twinOf } from '../stories.js';

const ripOf = (game) => featuresOf(game.ask('survey'), 'rip')[0];

let reachingFerry;
async function atFerry() {
  reachingFerry ??= start({ seed: 5 }).then(async (game) => {
    await play(game, atGoal('ferry'));
    return game;
  });
  return twinOf(await reachingFerry);
}

test('no current enters the rip, and one that grazes it bends round', async () => {
  const game = await atFerry();
  const rip = ripOf(game);
  for (const points of [[rip, { x: 0, y: 0 }], circle(rip, 8)])
    mustRefuse(game, { type: 'draw', points: points.map(({ x, y }) => [x, y]) }, /rip/);
  const rim = polar(rip, 0, rip.r - 3);
  draw(game, [polar(rim, -Math.PI / 2, 20), polar(rim, Math.PI / 2, 8)]);
  const points = game.ask('survey').currents.flatMap(pointsOf);
  assert.ok(points.every((point) => distance(point, rip) > rip.r));
});

test('by minute 4 a ferry has been redrawn, and carries half as much again as the starter', async () => {
  const game = await atFerry();
  await play(game, atGoal('redraw'));
  const starter = await twinOf(game);
  await play(game, { stop: ({ goals }) => goals.every(({ key }) => key !== 'redraw') });
  assert.ok(game.status().seconds < 240, `${game.status().seconds} s`);

  const carriedIn = (each, seconds) => {
    const done = () => each.ask('survey').moulds.find(({ job }) => job === 'ferry').done;
    const before = done();
    each.run(seconds);
    return done() - before;
  };
  const [plain, better] = [carriedIn(starter, 90), carriedIn(game, 90)];
  assert.ok(plain > 30 && better > 1.4 * plain, `${better} against ${plain}`);
  assert.equal(starter.status().goal.key, 'redraw', 'the starter never meets the goal');
});

test('a ferry that is led into the rip loads there, wherever it woke', async () => {
  const game = await atFerry();
  must(game, { type: 'buy', key: 'ferry' });
  const points = pointsOf(game.ask('survey').currents.find(({ closed }) => !closed));
  const { x, y } = points.findLast((point) => distance(point, nucleusOf(game.ask('survey'))) > 22);
  must(game, { type: 'plant', kind: 'ferry', x, y });
  game.run(15);
  const ferry = () => game.ask('survey').moulds[0];
  new Player(game).drag('lead', [ferry(), ripOf(game)], 30);
  const [loadX, loadY] = ferry().to[0];
  assert.ok(distance({ x: loadX, y: loadY }, ripOf(game)) < 5);
});
