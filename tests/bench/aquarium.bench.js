// What the aquarium costs, and whether it evolves. `make bench ONLY=aquarium ARGS=frame` runs one row.
import { aquarium, contest, sampleOf, watchPopulation } from '../evolving.js';
import { chosen, quantile, race, report, yardstick } from './measure.js';
import { showEveryCell } from './scenes.js';

const SEEDS = process.env.SEEDS?.split(' ').map(Number) ?? [1, 2, 3, 4, 5];
const MEGABYTE = 2 ** 20;

async function frame() {
  console.log('a frame with every cell on screen, once the founders have died of age');
  const games = [await aquarium(100_000), await aquarium(10_000)];
  for (const game of games) showEveryCell(game).run(110);
  const halvesOf = (game) => ({ parts: [() => game.frame(1000 / 60), () => game.ask('picture')] });
  const [baseline, large, small] = race([yardstick('colony'), ...games.map(halvesOf)], 8, 30);
  report('cells', games[0].status().cells, '');
  report('organisms', games[0].ask('life').organisms, '');
  report('a frame', large.ms, ' ms');
  report('its cost, in baseline steps', large.ms / baseline.ms, '', { atMost: 0.6 });
  report('of which the picture', 100 * large.shares[1], '%');
  report('the cost of the p99 frame', quantile(large.ticks, 0.99) / baseline.ms, '');
  report('against a tenth of the cells', large.ms / small.ms, 'x', { atMost: 13 });
}

async function evolution() {
  let wins = 0;
  for (const seed of SEEDS) {
    console.log(`30 minutes at 10,000 cells, on seed ${seed}`);
    const game = await aquarium(10_000, seed);
    const ancestors = sampleOf(game.ask('life'), 20);
    const { least, most } = watchPopulation(game, 1800);
    const life = game.ask('life');
    const common = life.species.filter(({ count }) => count >= 0.02 * life.organisms);
    report('mean generation', life.generation, '', { atLeast: 15 });
    report('species that hold 2%', common.length, '', { atLeast: 4 });
    report('least population', 100 * least, '%', { atLeast: 40 });
    report('greatest population', 100 * most, '%', { atMost: 150 });
    const [old, evolved] = await contest([ancestors, sampleOf(life, 20)], 100 + seed, 180);
    report('20 ancestors, 3 minutes later', old, '');
    report('20 descendants, beside them', evolved, '');
    wins += evolved > old;
  }
  report('seeds on which the descendants win', wins, '', { atLeast: 0.8 * SEEDS.length });
}

async function memory() {
  console.log('memory over two hours at 10,000 cells, and two minutes at 100,000');
  const [small, large] = [await aquarium(10_000), showEveryCell(await aquarium(100_000))];
  const held = Array.from({ length: 12 }, () => {
    small.run(600);
    return small.ask('memory').bytes / MEGABYTE;
  });
  report('held after ten minutes', held[0], ' MB');
  report('the most held later, against that', Math.max(...held) / held[0], 'x', { atMost: 1.1 });
  large.run(120);
  large.ask('picture');
  await large.save();
  report("the wasm's memory at 100,000, with a save", large.memoryBytes() / MEGABYTE, ' MB', { atMost: 256 });
}

for (const row of chosen({ frame, evolution, memory })) await row();
