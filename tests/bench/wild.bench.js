// What 60 dives find, and what they cost. BESIDE names another checkout, built, to dive in by turns.
import { start } from '../harness.js';
import { runTrial, startersOf } from '../trials.js';
import { dive, rise } from '../zooming.js';
import { chosen, cpuMs, quantile, report } from './measure.js';
import { CHECKOUTS, labScene } from './scenes.js';

const DIVES = 60;
const SANDBOX = { scene: 'sandbox', cells: DIVES };

/** The share of cells that end over a cell's width from where they began. */
function shareMoved(game, seconds) {
  const before = game.cells();
  const at = new Map(Array.from(before.id, (id, i) => [id, i]));
  game.run(seconds);
  const { id, x, y } = game.cells();
  const hasMoved = (each, i) => Math.hypot(x[i] - before.x[at.get(each)], y[i] - before.y[at.get(each)]) > 2;
  return id.filter(hasMoved).length / before.count;
}

async function finds() {
  console.log(`${DIVES} dives into a first-scale colony`);
  const [game, tank] = [await start(SANDBOX), await start({ scene: 'tank' })];
  const starters = startersOf(tank).map(({ job, drawing }) => ({
    job,
    score: runTrial(tank, job, drawing).score,
  }));
  const beatsAStarter = ({ drawing }) =>
    starters.some(({ job, score }) => runTrial(tank, job, drawing).score > score);
  const bodies = new Set();
  const [moved, treasures] = [[], []];
  for (let cell = 1; cell <= DIVES; cell++) {
    dive(game, cell);
    const { species } = game.ask('life');
    for (const { drawing } of species) bodies.add(drawing.join('\n'));
    moved.push(shareMoved(game, 6));
    if (cell <= DIVES / 3) treasures.push(species.some(beatsAStarter));
    rise(game);
  }
  report('in which a tenth of the cells move within 6 s', moved.filter((share) => share > 0.1).length, '', {
    atLeast: 0.95 * DIVES,
  });
  report('the median share that moves', 100 * quantile(moved, 0.5), '%');
  report('different bodies', bodies.size, '', { atLeast: 90 });
  report(
    `of the first ${treasures.length}, with one that beats a starter`,
    treasures.filter(Boolean).length,
    '',
    { atLeast: 2 },
  );
}

async function cost() {
  for (const levels of [0, 1000]) {
    console.log(`a dive, ${levels} levels down`);
    const games = await Promise.all(CHECKOUTS.map((checkout) => labScene(SANDBOX, checkout)));
    const times = games.map(() => []);
    for (const game of games) for (let i = 0; i < levels; i++) dive(game, 1);
    for (let block = 0; block < 15; block++) {
      games.forEach((game, i) => {
        const descend = () => Array.from({ length: 50 }, (_, level) => dive(game, level > 0 ? 1 : 2 + block));
        times[i].push(cpuMs(descend) / 50);
        for (let level = 0; level < 50; level++) rise(game);
      });
    }
    const [ours, theirs] = times.map((each) => quantile(each, 0.5));
    report('a dive', ours, ' ms');
    if (theirs) report(`against ${CHECKOUTS[1]}`, ours / theirs, 'x', { atMost: 2 });
  }
}

for (const row of chosen({ finds, cost })) await row();
