// Whether designing pays: a blind search from each starter, against solid discs and against the other jobs' best.
// Each champion is printed, to be looked at for tricks. SEED chooses another search.
import { disc, LETTERS } from '../drawings.js';
import { start } from '../harness.js';
import { createDice } from '../random-play.js';
import { runTrial, search, startersOf } from '../trials.js';
import { chosen, report } from './measure.js';

const CHANGES = 400;
const DISC_SIZES = [7, 19, 37, 50];
const RIVALS = ['ferry', 'dig', 'nurse', 'guard'];

const tank = await start({ scene: 'tank' });
const scoreOf = (job, drawing) => runTrial(tank, job, drawing).score;
const champions = new Map();

for (const starter of chosen(Object.fromEntries(startersOf(tank).map((design) => [design.job, design])))) {
  const { job, name, drawing } = starter;
  const champion = search(tank, createDice(Number(process.env.SEED ?? 1)), starter, CHANGES);
  champions.set(job, champion);
  console.log(
    [`${job}, after ${CHANGES} changes`, ...champion.drawing.map((row) => `    ${row}`)].join('\n'),
  );
  report(`against the ${name}`, champion.score / scoreOf(job, drawing), 'x', { atLeast: 1.5 });
  const discs = LETTERS.flatMap((letter) => DISC_SIZES.map((size) => scoreOf(job, disc(size, letter))));
  report('the best solid disc, against it', Math.max(...discs) / champion.score, 'x', { atMost: 0.6 });
}

const rivals = RIVALS.filter((job) => champions.has(job));
if (rivals.length > 1) console.log("each at the others' work, against their best");
for (const own of rivals) {
  for (const job of rivals.filter((other) => other !== own)) {
    const share = scoreOf(job, champions.get(own).drawing) / champions.get(job).score;
    report(`${own} at ${job}`, share, 'x', { atMost: 0.5 });
  }
}
