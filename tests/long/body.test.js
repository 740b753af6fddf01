// What shows that the Body is a game, and has no dead end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scribbles } from '../animals.js';
import { longestWait, longestWithoutNews } from '../bot/timeline.js';
import { play } from '../bot.js';
import { must, startAt, twinOf, vandalise } from '../stories.js';

test('the bot grows a scribble of its own to 100,000 cells in 7 to 13 minutes, and is never idle', async (t) => {
  const game = await startAt('body');
  const { name, drawing } = scribbles().find((each) => each.name === 'blot of 70');
  must(game, { type: 'design', name, drawing, job: 'drive' });
  const began = game.status();
  const milestones = [];
  let twin;
  const stop = () => {
    const { notices, cells } = game.ask('hud');
    for (const { type, title } of notices) if (type === 'milestone') milestones.push({ title, cells });
    return !twin && game.ask('survey').body?.whole;
  };
  const timeline = await play(game, { until: 'return', stop });
  twin = await twinOf(game);
  for (const each of [game, twin]) each.run(2);
  assert.equal(twin.hash(), game.hash(), 'a save at the climax goes on just the same');
  await play(game, { until: 'return', stop });

  const { seconds, cells, scale } = game.status();
  const minutes = (seconds - began.seconds) / 60;
  const [wait, lull] = [longestWait(timeline).seconds, longestWithoutNews(timeline).seconds];
  t.diagnostic(
    `${minutes.toFixed(1)} min, ${cells} cells, wait ${wait.toFixed(0)} s, lull ${lull.toFixed(0)} s`,
  );
  assert.ok(minutes >= 7 && minutes <= 13);
  assert.ok(wait <= 45 && lull <= 180);
  assert.ok(cells > 100_000 && cells <= 135_000);
  assert.equal(scale, began.scale, 'the Return begins in the same universe');
  assert.ok(game.memoryBytes() <= 256 * 2 ** 20 && (await game.save()).length <= 10e6);

  const { body, moulds } = game.ask('survey');
  assert.deepEqual([body.animal, body.paced], [name, true]);
  assert.ok(moulds.some(({ job, done }) => job === 'nurse' && done > 50));
  const climaxes = milestones.filter(({ title }) => title === 'One hundred thousand cells');
  assert.ok(climaxes.length === 1 && climaxes[0].cells >= 100_000);
  const rubs = timeline.filter(({ what }) => what === 'rub');
  assert.ok(rubs.at(-1).seconds - (rubs[0].seconds - rubs[0].took) < 30, 'rubbing is felt once');
  assert.equal(game.ask('runCard').creatures.at(-1).name, name);
});

test('after vandalism in the middle of a format 1 Body, the bot still makes the axolotl whole', async () => {
  const game = await startAt('body-middle');
  vandalise(game, 1, { strokes: 6 });
  assert.ok(game.status().rate < 3);
  await play(game, { until: 'return' });
  assert.ok(game.status().cells > 100_000);
  assert.equal(game.ask('survey').body.animal, 'axolotl');
});
