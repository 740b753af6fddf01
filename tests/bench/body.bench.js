// The end of the Body, on the wasm that ships: `make bench ONLY=body`.
import { quantile, race, report, stepper, yardstick } from './measure.js';
import { wholeBody } from './scenes.js';

const game = await wholeBody();
game.send({ type: 'look', x: 0, y: 0, radius: 2 * game.ask('survey').radius });
console.log(`The whole creature, ${game.status().cells.toLocaleString('en')} cells, all on screen`);

// A block is one whole round of the tissue's rules.
const [ours, theirs] = race([stepper(game), yardstick('colony')], 10, 30);
report('a whole tick', ours.ms, ' ms');
report('against the baseline at 100,000', ours.ms / theirs.ms, 'x', { atMost: 0.6 });
report('the p99 tick against it', quantile(ours.ticks, 0.99) / theirs.ms, 'x');
report('the save', (await game.save()).length / 1e6, ' MB', { atMost: 10 });
report('wasm memory', game.memoryBytes() / 2 ** 20, ' MB', { atMost: 256 });
