// `make playthrough SEED=n [UNTIL=act] [STYLE=fleet] [FROM=save] [GESTURES=1]` prints the bot's timeline.
import { readFile } from 'node:fs/promises';
import { actSeconds, clock, longestWait, longestWithoutNews } from './bot/timeline.js';
import { play } from './bot.js';
import { start } from './harness.js';

const { SEED = '1', UNTIL = 'free', STYLE, FROM, GESTURES } = process.env;
const game = await start({ seed: Number(SEED) });
if (FROM) {
  const loaded = await game.load(await readFile(FROM));
  if (!loaded.ok) throw new Error(loaded.reason);
}

function print(timeline) {
  for (const { seconds, act, type, what, cells, rate, reason } of timeline) {
    if (type === 'gesture' && !GESTURES) continue;
    const detail = type === 'goal' ? `  (${cells} cells, ${rate.toFixed(1)}/s)` : (reason ?? '');
    console.log(`${clock(seconds).padStart(6)}  ${act.padEnd(6)} ${type.padEnd(8)} ${what} ${detail}`);
  }
  console.log();
  for (const act of new Set(timeline.slice(0, -1).map((entry) => entry.act))) {
    console.log(`${act.padEnd(6)} ${clock(actSeconds(timeline, act))}`);
  }
  for (const [name, gap] of [
    ['Longest without news', longestWithoutNews(timeline)],
    ['Longest wait', longestWait(timeline)],
  ]) {
    console.log(`${name}: ${gap.seconds.toFixed(0)} s, from ${clock(gap.from?.seconds ?? 0)}`);
  }
}

try {
  print(await play(game, { until: UNTIL, style: STYLE }));
} catch (error) {
  if (!error.timeline) throw error;
  print(error.timeline);
  console.error(error.message);
  process.exitCode = 1;
}
