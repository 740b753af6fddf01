// The solver beside general physics engines. They need minutes for the ten seconds that the scenes are
// usually run, so this runs fewer: `make bench-peers ARGS='--cells 10000 --seconds 10'` lets them settle.
import { parseArgs } from 'node:util';
import { start } from '../../harness.js';
import { cpuMs, quantile, report, stepper } from '../measure.js';
import { baseline, DT, overlap, scene } from '../yardstick.js';
import { box2d } from './box2d.js';
import { rapier } from './rapier.js';

const BLOCK_TICKS = 6;

const { values } = parseArgs({
  options: { cells: { type: 'string', default: '100000' }, seconds: { type: 'string', default: '0.6' } },
});
const cells = Number(values.cells);
const blocks = Math.round(Number(values.seconds) / DT / BLOCK_TICKS);
if (!(blocks >= 2)) throw new RangeError('--seconds must be a number, and at least 0.2.');

const timed = (solver) => ({ timedStep: () => cpuMs(solver.step), cells: solver.cells });

for (const kind of ['colony', 'crush']) {
  const solvers = Object.entries({
    Cellula: timed(stepper(await start({ scene: kind, cells }))),
    'JavaScript baseline': timed(baseline(scene(kind, cells))),
    'Box2D v3': await box2d(scene(kind, cells)),
    Rapier: await rapier(scene(kind, cells)),
  }).map(([name, solver]) => ({ name, solver, means: [] }));

  for (let block = 0; block < blocks; block++) {
    for (const { solver, means } of solvers) {
      let ms = 0;
      for (let tick = 0; tick < BLOCK_TICKS; tick++) ms += solver.timedStep();
      if (block >= blocks / 2) means.push(ms / BLOCK_TICKS);
    }
  }
  console.log(`${kind}, ${cells.toLocaleString('en')} cells, after ${values.seconds} s`);
  for (const { name, solver, means } of solvers) {
    report(`${name}: a tick`, quantile(means, 0.5), ' ms');
    report(`${name}: p99 overlap`, overlap(solver.cells()).p99, '%');
  }
}
process.exit(); // Box2D's idle workers would keep node alive
