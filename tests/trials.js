// Trials in the tank scene, and a blind search for better bodies.
import { must } from './commands.js';
import { cellsOfRows, changed, countCells, rowsOf } from './drawings.js';

export const TRIAL_SECONDS = 30;

/** One for each job. */
export const startersOf = (game) => game.ask('designs').designs.filter(({ starter }) => starter);

/** The answer of `ask('trial')` at the end of a whole trial. */
export function runTrial(tank, job, drawing) {
  must(tank, { type: 'trial', job, drawing });
  tank.run(TRIAL_SECONDS);
  return tank.ask('trial');
}

/** Tries small changes one by one, and keeps each that scores no worse, within 50 cells or the first's size. */
export function search(tank, dice, { job, drawing }, changes) {
  const most = Math.max(50, countCells(drawing));
  let best = { cells: cellsOfRows(drawing), score: runTrial(tank, job, drawing).score };
  for (let tried = 0; tried < changes; tried++) {
    const cells = changed(dice, best.cells, most);
    const { score } = runTrial(tank, job, rowsOf(cells));
    if (score >= best.score) best = { cells, score };
  }
  return { drawing: rowsOf(best.cells), score: best.score };
}
