import { existsSync } from 'node:fs';
import { play } from '../bot.js';
import { savePath, startAt } from '../stories.js';

/** The story at the moment that the body is whole: from its save, or else as the bot plays it. */
export async function finishedBody() {
  if (existsSync(savePath('return'))) return startAt('return');
  const game = await startAt('body');
  await play(game, { until: 'return' });
  return game;
}
