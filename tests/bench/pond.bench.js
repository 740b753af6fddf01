// A whole tick of the full Pond against the JavaScript baseline, with all that the bot has built by the gate.
import { play } from '../bot.js';
import { must, startAt } from '../stories.js';
import { race, report, stepper, yardstick } from './measure.js';

// With its trails back, the Pond stays full for about this long. They are at their busiest in the timed half.
const SECONDS = 8;

/** Fry that find no trail join the flock, so this takes the trails away until the Pond is full. */
function fill(game) {
  const trails = () => game.ask('survey').currents;
  let erased = 0;
  for (; trails().length > 0; erased++) {
    const [x, y] = trails()[0].points[5];
    must(game, { type: 'erase', x, y });
  }
  game.run(30);
  for (; erased > 0; erased--) must(game, { type: 'undo' });
}

console.log('the Pond, full');
const game = await startAt('pond');
await play(game, { stop: ({ goal }) => goal.key === 'enclose' });
fill(game);
const [ours, theirs] = race([stepper(game), yardstick('colony')], SECONDS);
report('living cells', game.status().cells, '', { atLeast: 24_500 });
report(
  'cells on trails',
  game.ask('survey').currents.reduce((sum, { riders }) => sum + riders.stem, 0),
  '',
);
report('a tick, rules included', ours.ms, ' ms');
report('against the baseline at 100,000', ours.ms / theirs.ms, 'x', { atMost: 0.333 });
