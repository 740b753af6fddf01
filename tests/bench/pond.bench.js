// A whole tick of the full Pond against the JavaScript baseline. The bot first plays until it is full.
import { play } from '../bot.js';
import { startAt } from '../stories.js';
import { race, report, stepper, yardstick } from './measure.js';

console.log('the Pond, full');
const game = await startAt('pond');
await play(game, { stop: ({ cells, goal }) => cells >= 24_900 || goal.key === 'enclose' });
const [ours, theirs] = race([stepper(game), yardstick('colony')], 10);
report('living cells', game.status().cells, '', { atLeast: 24_500 });
report('a tick, rules included', ours.ms, ' ms');
report('against the baseline at 100,000', ours.ms / theirs.ms, 'x', { atMost: 0.333 });
