// The story with one finger on a phone. CELLULA_UNTIL=free plays all of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FingerPlayer } from '../bot/finger.js';
import { play } from '../bot.js';
import { start } from '../harness.js';

const until = process.env.CELLULA_UNTIL ?? 'pond';

test(`the story can be played as far as the act ${until} with one finger, on a screen of 390x844`, async (t) => {
  const game = await start({ seed: 3 });
  const timeline = await play(game, { until, player: new FingerPlayer(game, { width: 390, height: 844 }) });
  const refused = timeline.filter(({ type }) => type === 'refused');
  t.diagnostic(`${(game.status().seconds / 60).toFixed(1)} min, ${refused.length} gestures refused`);
  assert.equal(game.status().act, until);
});
