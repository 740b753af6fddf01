// Whether the Dish and the Pond have several answers. SEEDS=1,2,3 chooses the worlds, UNTIL=pond stops after the Dish,
// and FORKS=1 tries each side of each fork against the other.
import { longestWait, longestWithoutNews } from '../bot/timeline.js';
import { ACT_ORDER, play } from '../bot.js';
import { atGoal, leadOf, passGate } from '../gates.js';
import { start } from '../harness.js';
import { must, twinOf } from '../stories.js';
import { report } from './measure.js';

const { SEEDS = '1', UNTIL = 'body', FORKS } = process.env;
const ACTS = UNTIL === 'pond' ? ['dish'] : ['dish', 'pond'];

/** Each side of each fork, the style that it should win for, and the goal or the act's gate at which it should. */
const WINS = [
  { side: 'strong_strokes', rival: 'rapids', style: 'fleet', at: 'shells' },
  { side: 'rapids', rival: 'strong_strokes', style: 'lanes', at: 'muscles' },
  { side: 'eddies', rival: 'twins', style: 'lanes', at: 'dish' },
  { side: 'twins', rival: 'eddies', style: 'fleet', at: 'dish' },
  { side: 'strong_brew', rival: 'sweet_water', style: 'fleet', at: 'dish', by: 'gate' },
  { side: 'sweet_water', rival: 'strong_brew', style: 'lanes', at: 'pond' },
  { side: 'green_water', rival: 'brood_pouch', style: 'lanes', at: 'pond' },
  { side: 'brood_pouch', rival: 'green_water', style: 'fleet', at: 'pond' },
];

async function tryForks(game, style, at) {
  for (const win of FORKS ? WINS.filter((each) => each.style === style && each.at === at) : [])
    report(`${win.side} against ${win.rival}`, await leadOf(game, win.side, win.rival, win), 'x', {
      atLeast: 1.03,
    });
}

async function playStyle(seed, style) {
  const game = await start({ seed });
  await play(game, { until: 'dish', style });
  const gates = {};
  for (const { at } of WINS.filter((win) => FORKS && win.style === style && !ACT_ORDER.includes(win.at))) {
    const young = await twinOf(game);
    await play(young, { style, ...atGoal(at) });
    await tryForks(young, style, at);
  }
  for (const act of ACTS) {
    const { timeline, ...gate } = await passGate(game, style);
    gates[act] = gate;
    console.log(
      `seed ${seed}, ${style}, the ${act}: ${gate.minutes.toFixed(1)} min, ${gate.length.toFixed(0)} of current`,
    );
    report('the longest wait', longestWait(timeline).seconds, 's', { atMost: 30 });
    report('the longest time without news', longestWithoutNews(timeline).seconds, 's', { atMost: 180 });
    report(
      'brought by organisms',
      gate.ferried,
      'x',
      { lanes: { atMost: 0.2 }, fleet: { atLeast: 0.6 } }[style],
    );
    await tryForks(game, style, act);
    must(game, { type: 'enclose' });
  }
  return gates;
}

for (const seed of SEEDS.split(',').map(Number)) {
  const styles = {};
  for (const style of ['lanes', 'fleet', 'mixed']) styles[style] = await playStyle(seed, style);
  for (const act of ACTS) {
    const minutes = Object.values(styles).map((gates) => gates[act].minutes);
    console.log(`seed ${seed}, the ${act}`);
    report('the slowest style against the quickest', Math.max(...minutes) / Math.min(...minutes), 'x', {
      atMost: 1.4,
    });
    report(
      "the fleet's current against the lanes'",
      styles.fleet[act].length / styles.lanes[act].length,
      'x',
      { atMost: 0.6 },
    );
  }
}
