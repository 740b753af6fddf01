// Whether the Dish and the Pond have several answers. SEEDS=1,2,3 chooses the worlds, UNTIL=pond stops after the Dish,
// and FORKS=1 tries both sides of each fork on every finished factory.
import { longestWait, longestWithoutNews } from '../bot/timeline.js';
import { play } from '../bot.js';
import { passGate, rateWith } from '../gates.js';
import { start } from '../harness.js';
import { must } from '../stories.js';
import { report } from './measure.js';

const { SEEDS = '1', UNTIL = 'body', FORKS } = process.env;
const ACTS = UNTIL === 'pond' ? ['dish'] : ['dish', 'pond'];
const SIDES = {
  dish: [
    ['rapids', 'strong_strokes'],
    ['eddies', 'twins'],
    ['sweet_water', 'strong_brew'],
  ],
  pond: [['green_water', 'slipstream']],
};

async function playStyle(seed, style) {
  const game = await start({ seed });
  await play(game, { until: 'dish', style });
  const gates = {};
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
    for (const [one, other] of FORKS ? SIDES[act] : [])
      report(`${one} against ${other}`, (await rateWith(game, one)) / (await rateWith(game, other)), 'x');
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
