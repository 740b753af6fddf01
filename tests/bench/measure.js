// Timing on a machine whose speed drifts: CPU time, in short blocks that take turns, compared within one run.
import { parseArgs } from 'node:util';
import { baseline, DT, scene } from './yardstick.js';

export const BLOCK_TICKS = 24;

/** The rows that the command line names, or all of them. */
export function chosen(rows) {
  const { positionals } = parseArgs({ allowPositionals: true });
  const unknown = positionals.filter((name) => !Object.hasOwn(rows, name));
  if (unknown.length > 0) {
    console.error(
      `There is no row called ${unknown.join(', ')}. The rows are: ${Object.keys(rows).join(', ')}.`,
    );
    process.exit(2);
  }
  return (positionals.length > 0 ? positionals : Object.keys(rows)).map((name) => rows[name]);
}

/** Milliseconds of CPU time that `work` takes. */
export function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

/** A game, as something that steps by one tick. */
export function stepper(game) {
  return { step: () => game.run(DT), cells: () => game.cells() };
}

/** The JavaScript solver on a scene of 100,000. */
export function yardstick(kind) {
  return baseline(scene(kind, 100_000));
}

/**
 * Runs each solver for `seconds`, in turns, and times the second half. For each, gives the median block's
 * milliseconds a tick, and every timed tick's. A solver has a `step`, or the `parts` of one, and then also gets
 * the share of the time that each took.
 */
export function race(solvers, seconds, blockTicks = BLOCK_TICKS) {
  const blocks = Math.round(seconds / DT / blockTicks);
  const timed = solvers.map(() => []);
  for (let block = 0; block < blocks; block++) {
    solvers.forEach((solver, i) => {
      const parts = solver.parts ?? [solver.step];
      const ticks = Array.from({ length: blockTicks }, () => parts.map(cpuMs));
      if (block >= blocks / 2) timed[i].push(ticks);
    });
  }
  return timed.map(summarise);
}

function summarise(blocks) {
  const sum = (values) => values.reduce((total, ms) => total + ms);
  const means = blocks.map((block) => sum(block.flat()) / block.length);
  const ticks = blocks.flat();
  const shares = ticks[0].map((_, part) => sum(ticks.map((tick) => tick[part])) / sum(ticks.flat()));
  return { ms: quantile(means, 0.5), ticks: ticks.map(sum), shares };
}

/** Units a second, from how far each cell moves in one more tick. */
export function meanSpeed(game) {
  const before = game.cells();
  game.run(DT);
  const after = game.cells();
  const place = new Map(Array.from(before.id, (id, i) => [id, i]));
  let sum = 0;
  after.id.forEach((id, i) => {
    sum += Math.hypot(after.x[i] - before.x[place.get(id)], after.y[i] - before.y[place.get(id)]);
  });
  return sum / after.count / DT;
}

/** Prints one figure, beside its target if it has one. A miss is reported, and is not an error. */
export function report(name, value, unit, { atLeast, atMost } = {}) {
  const figure = `${Number(value.toPrecision(3)).toLocaleString('en')}${unit}`;
  const bounds = [
    atLeast !== undefined && `at least ${atLeast}${unit}`,
    atMost !== undefined && `at most ${atMost}${unit}`,
  ].filter(Boolean);
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const verdict = bounds.length > 0 ? `${isMet ? 'ok    ' : 'MISSED'}  ${bounds.join(', ')}` : '';
  console.log(`  ${name.padEnd(44)}${figure.padStart(10)}  ${verdict}`.trimEnd());
}
