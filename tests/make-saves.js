// `make saves [UNTIL=act]` has the bot play on from the last save in tests/saves/ that the current format has,
// and keeps one from the start of each act. It never overwrites: a released save has to stay as it is.
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { clock } from './bot/timeline.js';
import { ACT_ORDER, play } from './bot.js';
import { start } from './harness.js';
import { factsOf } from './save-facts.js';
import { factsPath } from './saved-games.js';
import { SAVE_FORMAT, savePath, startAt } from './stories.js';

await mkdir(new URL('saves', import.meta.url), { recursive: true });
let game = await start({ seed: 1 });
for (const act of ACT_ORDER.slice(0, ACT_ORDER.indexOf(process.env.UNTIL ?? 'free') + 1)) {
  if (existsSync(savePath(act))) {
    game = await startAt(act);
    continue;
  }
  // The Drop's first moment is just a new game, so its save is from when the first factory runs.
  await play(game, act === 'drop' ? { stop: ({ goal }) => goal.key === 'rotifer' } : { until: act });
  await writeFile(savePath(act), await game.save());
  await writeFile(
    factsPath(`v${SAVE_FORMAT}-${act}`),
    `${JSON.stringify(factsOf(await startAt(act)), null, 2)}\n`,
  );
  console.log(`Saved the ${act} at ${clock(game.status().seconds)}.`);
}
