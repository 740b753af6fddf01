// A gate measures what a factory makes, and nothing makes cells without food.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { featuresOf } from '../bot/farming.js';
import { bearing, circle, nearest, polar } from '../bot/geometry.js';
import { draw, eraseEverything, must, startAt } from '../stories.js';

const NUCLEUS = { x: 0, y: 0 };

test('with Spores, a ring through a spring and the nucleus delivers no more than the spring feeds', async () => {
  const game = await startAt('pond');
  must(game, { type: 'visit', scale: 0 });
  eraseEverything(game);
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  draw(game, circle({ x: spring.x / 2, y: spring.y / 2 }, Math.hypot(spring.x, spring.y) / 2));
  game.run(60);
  let meals = 0;
  for (let i = 0; i < 100; i++) {
    game.run(0.1);
    meals += featuresOf(game.ask('survey'), 'spring')[0].taken / 100;
  }
  const { rate } = game.status();
  assert.ok(rate > 1 && rate < 1.2 * meals, `${rate} a second on ${meals} meals`);
});

test("one vent's Muscles, stored in a ring and let go, count for no more than it makes", async () => {
  const game = await startAt('dish-spill');
  must(game, { type: 'visit', scale: 1 });
  eraseEverything(game, { keepOrganisms: true });
  const survey = game.ask('survey');
  const [vent] = featuresOf(survey, 'vent');
  const spring = nearest(
    featuresOf(survey, 'spring').filter(({ rate }) => rate > 10),
    vent,
  );
  const toward = (distance) => polar(NUCLEUS, bearing(NUCLEUS, vent), distance);
  draw(game, circle(polar(spring, bearing(NUCLEUS, spring), 22), 22));
  draw(game, circle(toward(52), 20));
  draw(game, [spring, vent, toward(72)]);
  game.run(70);
  draw(game, [toward(32), NUCLEUS]);
  let [flowing, counted] = [0, 0];
  for (let second = 0; second < 20; second++) {
    game.run(1);
    flowing = Math.max(flowing, game.ask('survey').rates.muscle);
    counted = Math.max(counted, game.status().goal.parts.find(({ kind }) => kind === 'muscle').value);
  }
  const making = featuresOf(game.ask('survey'), 'vent')[0].taken;
  assert.ok(flowing > 1.4 * making, 'the hoard does flow');
  assert.ok(counted > 0.8 * making && counted < 1.15 * making, `${counted} against ${making}`);
});
