// The size of a save, and how long saving and loading hold up a frame.
import { start } from '../harness.js';
import { chosen, quantile, report } from './measure.js';

const megabytes = (bytes) => bytes / 1e6;

function cpuNow() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs `work`, and gives the CPU time of its longest stretch between two turns of the event loop, and of all of it. */
async function timeStretches(work) {
  const started = cpuNow();
  let last = started;
  let longest = 0;
  let running = true;
  function probe() {
    longest = Math.max(longest, cpuNow() - last);
    last = cpuNow();
    if (running) setTimeout(probe);
  }
  const working = work();
  probe();
  const value = await working;
  running = false;
  probe();
  return { value, longest, whole: last - started };
}

async function sandbox(cells, rounds, targets = {}) {
  console.log(`a sandbox save of ${cells.toLocaleString('en')} cells, all swimming`);
  const game = await start({ scene: 'sandbox', cells });
  const [saves, loads] = [[], []];
  for (let round = 0; round < rounds; round++) {
    game.run(0.6);
    saves.push(await timeStretches(() => game.save()));
  }
  const file = saves.at(-1).value;
  for (let round = 0; round < rounds; round++) loads.push(await timeStretches(() => game.load(file)));
  if (!loads.every(({ value }) => value.ok)) throw new Error(loads[0].value.reason);
  const median = (runs, field) =>
    quantile(
      runs.map((run) => run[field]),
      0.5,
    );
  report('file', megabytes(file.length), ' MB', targets.size);
  report('inflated', megabytes(game.saveAtOnce().length), ' MB');
  report('saving holds up the frame, median', median(saves, 'longest'), ' ms', targets.hold);
  report('the same, the first time', saves[0].longest, ' ms');
  report('saving, from start to end', median(saves, 'whole'), ' ms');
  report('loading, from start to end', median(loads, 'whole'), ' ms');
  report('wasm memory', game.memoryBytes() / 2 ** 20, ' MB');
}

const ROWS = {
  save: () => sandbox(100_000, 9, { size: { atMost: 4 }, hold: { atMost: 8 } }),
  million: () => sandbox(1_000_000, 1),
};

for (const row of chosen(ROWS)) await row();
