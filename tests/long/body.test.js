// What shows that the Body is a game, and has no dead end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { longestWait, longestWithoutNews } from '../bot/timeline.js';
import { play } from '../bot.js';
import { startAt, twinOf, vandalise } from '../stories.js';

const atGoal = (key) => ({ stop: ({ goal }) => goal.key === key });

test('the bot makes the body whole in 10 to 13 minutes, never idle and never bored', async (t) => {
  const game = await startAt('body');
  const began = game.status();
  const timeline = await play(game, { until: 'return' });
  const { seconds, cells, scale } = game.status();
  const minutes = (seconds - began.seconds) / 60;
  const [wait, lull] = [longestWait(timeline).seconds, longestWithoutNews(timeline).seconds];
  t.diagnostic(
    `${minutes.toFixed(1)} min, ${cells} cells, wait ${wait.toFixed(0)} s, lull ${lull.toFixed(0)} s`,
  );
  assert.ok(minutes >= 10 && minutes <= 13);
  assert.ok(wait <= 45 && lull <= 180);
  assert.ok(cells > 100_000);
  assert.equal(scale, began.scale, 'the Return begins in the same universe');
  assert.ok(game.memoryBytes() <= 256 * 2 ** 20 && (await game.save()).length <= 10e6);

  const twin = await twinOf(game);
  for (const each of [game, twin]) each.run(2);
  assert.equal(twin.hash(), game.hash());
});

test('after vandalism at its first Heart, the bot still makes the body whole', async () => {
  const game = await startAt('body');
  await play(game, atGoal('body_legs'));
  vandalise(game, 1, { strokes: 6 });
  assert.ok(game.status().rate < 3);
  await play(game, { until: 'return' });
  assert.ok(game.status().cells > 100_000);
});
