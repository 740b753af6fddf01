// The bot grows every starter and ten scribbles, which takes over a minute each: `make bench ONLY=animals`.
// Plain `make bench` only shapes them. ARGS=all grows them all, and ARGS='hydra three-cells' those that are named.
import { scribbles } from '../animals.js';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { must, startAt } from '../stories.js';
import { report } from './measure.js';

const starters = (await start({ scene: 'tank' })).ask('designs').designs.map(({ name }) => ({ name }));
const animals = [{ name: 'axolotl' }, ...starters, ...scribbles()];
const grown = process.argv.slice(2);

for (const { name, drawing } of animals) {
  const isGrown = grown.includes('all') || grown.includes(name.replaceAll(' ', '-'));
  if (grown.length > 0 && !isGrown) continue;
  const game = await startAt('body');
  if (drawing) must(game, { type: 'design', name, drawing, job: 'drive' });
  const began = { usage: process.cpuUsage(), seconds: game.status().seconds };
  must(game, { type: 'grow', design: name });
  report(`${name}: shaping, in CPU time`, process.cpuUsage(began.usage).user / 1000, ' ms', { atMost: 1000 });
  if (!isGrown) continue;
  await play(game, { until: 'return' });
  const { seconds, cells } = game.status();
  report(`${name}: the act`, (seconds - began.seconds) / 60, ' min', { atMost: 14 });
  report(`${name}: cells`, cells, '', { atLeast: 100_000 });
}
