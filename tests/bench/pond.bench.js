// A whole tick of the full Pond against the JavaScript baseline, with all that the bot has built by the gate.
import { play } from '../bot.js';
import { must, startAt } from '../stories.js';
import { race, report, stepper, yardstick } from './measure.js';

const FULL_POND = 25_000;

/** Fry that find no trail join the flock, so this takes the trails away until the Pond is nearly full. */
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
const [ours, theirs] = race([stepper(game), yardstick('colony')], 10);
const { cells } = game.status();
report('living cells', cells, '');
report(
  'cells on trails',
  game.ask('survey').currents.reduce((sum, { riders }) => sum + riders.stem, 0),
  '',
);
report('a tick, rules included', ours.ms, ' ms');
report('against the baseline at 100,000', ours.ms / theirs.ms, 'x');
// A working farm keeps the Pond a little under its limit, so the target is judged on the cost for each cell.
report('the same, scaled to 25,000 cells', (ours.ms / theirs.ms) * (FULL_POND / cells), 'x', {
  atMost: 0.333,
});
