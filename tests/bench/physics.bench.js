// The solver against the JavaScript baseline, on the wasm that ships. `make bench ONLY=physics ARGS=crush`
// runs one row.
import { start } from '../harness.js';
import { chosen, cpuMs, meanSpeed, quantile, race, report, stepper, yardstick } from './measure.js';
import { DT, overlap } from './yardstick.js';

const CELLS = 100_000;
const MILLION = 1_000_000;
const megabytes = (game) => game.memoryBytes() / 2 ** 20;

async function dish(scene, { speed, p99, jitter }) {
  console.log(`${scene}, 100,000 cells`);
  const game = await start({ scene, cells: CELLS });
  const plain = yardstick(scene);
  const [ours, theirs] = race([stepper(game), plain], 10);
  report('a tick', ours.ms, ' ms');
  report("the baseline's tick", theirs.ms, ' ms');
  report('speed against the baseline', theirs.ms / ours.ms, 'x', { atLeast: speed });
  report('p99 overlap', overlap(game.cells()).p99, '%', { atMost: p99 });
  report("the baseline's p99 overlap", overlap(plain.cells()).p99, '%');
  report('mean speed', meanSpeed(game), '', { atMost: jitter });
  report('wasm memory', megabytes(game), ' MB', { atMost: 48 });
}

async function bloom() {
  console.log('bloom, from one cell to 100,000');
  const game = await start({ scene: 'bloom', cells: CELLS });
  let ticks = 0;
  let lastMs = 0;
  for (; game.status().cells < CELLS && ticks < 30 / DT; ticks++) lastMs = cpuMs(() => game.run(DT));
  report('simulated time to 100,000', ticks * DT, ' s', { atMost: 20 });
  report('the last tick of growth', lastMs, ' ms');
  report('p99 overlap then', overlap(game.cells()).p99, '%', { atMost: 15 });
  game.run(2);
  report('p99 overlap two seconds later', overlap(game.cells()).p99, '%', { atMost: 2 });
  report('wasm memory', megabytes(game), ' MB', { atMost: 128 });
}

/** The radius around the origin that holds that many cells. */
function radiusHolding({ x, y }, count) {
  return x.map((_, i) => Math.hypot(x[i], y[i])).sort()[count];
}

async function throttled() {
  console.log('sandbox, 1,000,000 cells with 20,000 in view');
  const game = await start({ scene: 'sandbox', cells: MILLION });
  game.run(2); // everything is awake until the first look, so all of them are swimming
  game.send({ type: 'look', x: 0, y: 0, radius: radiusHolding(game.cells(), 20_000) });
  // A block is one whole round of slow steps.
  const [ours, theirs] = race([stepper(game), yardstick('colony')], 8.5, 64);
  report('a tick', ours.ms, ' ms');
  report('against the baseline at 100,000', ours.ms / theirs.ms, 'x', { atMost: 1 });
  report('the p99 tick against it', quantile(ours.ticks, 0.99) / theirs.ms, 'x');
  report('the worst tick against it', quantile(ours.ticks, 1) / theirs.ms, 'x');
  report('p99 overlap, asleep or awake', overlap(game.cells()).p99, '%');
  report('wasm memory', megabytes(game), ' MB', { atMost: 512 });
}

async function million() {
  console.log('colony, 1,000,000 cells awake');
  const large = await start({ scene: 'colony', cells: MILLION });
  const small = await start({ scene: 'colony', cells: CELLS });
  const [ofLarge, ofSmall] = race([stepper(large), stepper(small)], 10);
  report('a tick', ofLarge.ms, ' ms');
  report('cost for each cell, against 100,000', ofLarge.ms / ofSmall.ms / 10, 'x', { atMost: 1.6 });
  report('p99 overlap', overlap(large.cells()).p99, '%', { atMost: 1 });
  report('wasm memory', megabytes(large), ' MB', { atMost: 512 });
}

async function sandbox() {
  console.log('sandbox, 250,000 cells awake');
  const game = await start({ scene: 'sandbox', cells: 250_000 });
  const [ours, theirs] = race([stepper(game), yardstick('colony')], 5);
  report('a tick, rules included', ours.ms, ' ms');
  report('against the baseline at 100,000', ours.ms / theirs.ms, 'x');
}

async function small() {
  console.log('colony, 500 cells');
  const game = await start({ scene: 'colony', cells: 500 });
  game.run(60);
  report('a tick', (cpuMs(() => game.run(120)) * 1000 * DT) / 120, ' µs');
}

const ROWS = {
  colony: () => dish('colony', { speed: 6.5, p99: 1 }),
  crush: () => dish('crush', { speed: 2.9, p99: 3.5, jitter: 0.4 }),
  bloom,
  throttled,
  million,
  sandbox,
  small,
};

for (const row of chosen(ROWS)) await row();
