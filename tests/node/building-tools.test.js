// The Current and Erase tools, through the pointer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FingerPlayer } from '../bot/finger.js';
import { polar } from '../bot/geometry.js';
import { play } from '../bot.js';
import { atGoal } from '../gates.js';
import { start } from '../harness.js';
import { draw, must } from '../stories.js';

const SCREEN = { width: 1280, height: 720 };
const at = (x, y) => ({ x, y });
const lengthsOf = (game) => game.ask('survey').currents.map(({ length }) => Math.round(length));

test('a dragged eraser shows and takes a stretch, and one that only slips takes the lane', async () => {
  const game = await start({ scene: 'sandbox' });
  const finger = new FingerPlayer(game, SCREEN);
  draw(game, [at(-45, 0), at(45, 0)]);
  finger.show([at(-45, 0), at(45, 0)]);
  must(game, { type: 'tool', key: 'erase' });
  finger.touch('down', at(-8, 1));
  finger.touch('move', at(8, -1));
  game.frame(16);
  assert.ok(game.ask('hud').labels.some(({ text }) => text === '18 back'));
  finger.touch('up', at(8, -1));
  assert.deepEqual(lengthsOf(game), [36, 36]);
  finger.trace('erase', [at(20, 0), at(22, 1)]);
  assert.deepEqual(lengthsOf(game), [36]);
});

test('the story leaves Current in the hand of a player who stops the first branch halfway', async () => {
  const game = await start();
  await play(game, { stop: ({ goal }) => goal.key === 'tap' });
  const finger = new FingerPlayer(game, SCREEN);
  const wait = () => {
    for (let frame = 0; frame < 240; frame++) game.frame(60);
  };
  game.frame(60);
  game.frame(60);
  assert.equal(game.ask('hud').tool, 'draw');
  for (const stroke of [
    [at(-45, 8), at(-26, 5)],
    [at(-27, 4), at(0, 0)],
  ]) {
    assert.deepEqual(finger.trace(null, stroke), { ok: true });
    wait();
    if (game.status().goal.key === 'tap') assert.equal(game.ask('hud').tool, 'draw');
  }
  assert.equal(lengthsOf(game).length, 2);
  game.run(30);
  assert.ok(game.status().rate > 4);
});

test('a stroke that is too long is laid as far as the length goes', async () => {
  const game = await start();
  await play(game, atGoal('evolve'));
  const { lengthLeft, currents } = game.ask('survey');
  const sweep = Array.from({ length: 60 }, (_, i) => polar(at(0, 0), i / 18, 94));
  assert.ok(lengthLeft > 40 && lengthLeft < (94 * 60) / 18);
  const finger = new FingerPlayer(game, SCREEN);
  finger.show(sweep);
  must(game, { type: 'tool', key: 'draw' });
  finger.trace(null, sweep);
  assert.equal(lengthsOf(game).length, currents.length + 1);
  assert.ok(game.ask('survey').lengthLeft < 12);
});

test('a ferry that asks to be dragged is led, even with Current in hand', async () => {
  const game = await start();
  await play(game, atGoal('ferry_route'));
  const [ferry] = game.ask('survey').moulds;
  const before = lengthsOf(game);
  const finger = new FingerPlayer(game, SCREEN);
  finger.show([ferry, at(0, 0)]);
  must(game, { type: 'tool', key: 'draw' });
  for (let step = 0; step <= 30; step++) {
    finger.touch(step === 0 ? 'down' : 'move', at(ferry.x * (1 - step / 30), ferry.y * (1 - step / 30)));
    game.frame(50);
  }
  finger.touch('up', at(0, 0));
  game.run(1);
  assert.equal(game.ask('survey').moulds[0].to.length, 2);
  assert.deepEqual([lengthsOf(game), game.ask('hud').tool], [before, 'draw']);
});
