// What organisms cost against the JavaScript baseline: a shoal of swimming bodies, and a whole trial of each job.
import { start } from '../harness.js';
import { runTrial, startersOf } from '../trials.js';
import { chosen, cpuMs, meanSpeed, quantile, race, report, stepper, yardstick } from './measure.js';

async function shoal() {
  console.log('a shoal of bodies of 50 cells');
  const sizes = [10_000, 30_000, 100_000];
  const games = await Promise.all(sizes.map((cells) => start({ scene: 'shoal', cells })));
  const [theirs, ...ours] = race([yardstick('colony'), ...games.map(stepper)], 8);
  report('bodies', games.at(-1).ask('survey').moulds.length, '', { atLeast: 2000 });
  report('mean speed of their cells', meanSpeed(games.at(-1)), ' u/s');
  report('a tick at 100,000 cells', ours.at(-1).ms, ' ms');
  report('against the baseline at 100,000', ours.at(-1).ms / theirs.ms, 'x', { atMost: 0.45 });
  const costOfACell = (i) => ours[i].ms / sizes[i];
  for (const i of [1, 2]) {
    const name = `cost of a cell at ${sizes[i].toLocaleString('en')}, against 10,000`;
    report(name, costOfACell(i) / costOfACell(0), 'x', { atMost: 1.3 });
  }
}

async function trials() {
  console.log("a whole trial of each starter, in the baseline's steps");
  const [tank, baseline] = [await start({ scene: 'tank' }), yardstick('colony')];
  race([baseline], 4);
  for (const { job, drawing } of startersOf(tank)) {
    const ratios = Array.from({ length: 7 }, () => {
      const step = cpuMs(() => Array.from({ length: 5 }, baseline.step)) / 5;
      return cpuMs(() => runTrial(tank, job, drawing)) / step;
    });
    report(job, quantile(ratios, 0.5), '', { atMost: 15 });
  }
}

for (const row of chosen({ shoal, trials })) await row();
