// Whether every world can be finished. SEEDS=1,2,3 chooses them. Each is played whole, in a style that goes round
// with the seed, and a twin of it is wrecked on the way and played to the end of that act.

import { Player } from '../bot/player.js';
import { actSeconds, longestWait, longestWithoutNews } from '../bot/timeline.js';
import { ACT_ORDER, play } from '../bot.js';
import { start } from '../harness.js';
import { twinOf, vandalise } from '../stories.js';
import { report } from './measure.js';

const { SEEDS = '1' } = process.env;
const STYLES = ['mixed', 'lanes', 'fleet'];
const WRECKED_AT = ['drop_gate', 'borer', 'pond_blooms', 'dish_gate'];

const isOpen = (key) => ({ stop: ({ goals }) => goals.some((goal) => goal.key === key) });

async function recover(wreck, style, seed) {
  const { act, seconds } = wreck.status();
  wreck.send({ type: 'rise', depth: 0 });
  vandalise(wreck, seed);
  await play(wreck, { style, until: ACT_ORDER[ACT_ORDER.indexOf(act) + 1] });
  report(`from a wrecked ${act} to its end`, (wreck.status().seconds - seconds) / 60, 'min');
}

for (const seed of SEEDS.split(',').map(Number)) {
  const style = STYLES[seed % STYLES.length];
  const game = await start({ seed });
  const player = new Player(game);
  await play(game, { style, player, ...isOpen(WRECKED_AT[seed % WRECKED_AT.length]) });
  const wreck = await twinOf(game);
  const timeline = await play(game, { style, player });
  const [drop, dish, pond, ...rest] = ACT_ORDER.slice(0, -1).map((act) => actSeconds(timeline, act) / 60);
  const minutes = [drop, dish, pond, ...rest].map((each) => each.toFixed(1)).join(' ');
  const [wait, lull] = [longestWait(timeline), longestWithoutNews(timeline)];
  console.log(`seed ${seed}, ${style}: ${minutes} minutes by act`);
  report('to the Pond', drop + dish, 'min', { atLeast: 15, atMost: 28 });
  report('to the Body', drop + dish + pond, 'min', { atMost: 42 });
  report('in all', timeline.at(-1).seconds / 60, 'min');
  report(`the longest wait, in the ${wait.from.act}`, wait.seconds, 's', { atMost: 30 });
  report(`the longest time without news, after ${lull.from.what}`, lull.seconds, 's', { atMost: 180 });
  await recover(wreck, style, seed);
}
