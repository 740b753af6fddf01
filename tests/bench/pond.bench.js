// A whole tick of the full Pond against the JavaScript baseline. The bot first plays the act to its gate.
import { play } from '../bot.js';
import { startAt } from '../stories.js';
import { race, report, stepper, yardstick } from './measure.js';

console.log('the Pond at its gate');
const game = await startAt('pond');
await play(game, { stop: ({ goal }) => goal.key === 'enclose' });
for (let second = 0; second < 300 && game.status().cells < 24_900; second++) game.run(1);
const [ours, theirs] = race([stepper(game), yardstick('colony')], 10);
report('living cells', game.status().cells, '', { atLeast: 24_500 });
report('a tick, rules included', ours.ms, ' ms');
report('against the baseline at 100,000', ours.ms / theirs.ms, 'x', { atMost: 0.333 });
