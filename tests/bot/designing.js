// The bot at the bench. It makes one change at a time, tries the body in a tank, and keeps what does better.
import { countCells } from '../drawings.js';
import { start } from '../harness.js';
import { runTrial } from '../trials.js';
import { CHANGES, strokesBetween } from './changes.js';

const SECONDS_A_CELL = 0.3; // to paint or erase one, in a stroke
const SECONDS_A_TRIAL = 4; // to think of a change, and to read the score and its sentence
const OPENING_SECONDS = 4;

export const hasDesign = (player, name) =>
  player.game.ask('designs').designs.some((each) => each.name === name);

/**
 * Tries each of the `changes` on the design `from`, and writes the best body into the book as `name`. A change
 * stays if the body does better at its job, or in a race if that is what `racing` names it for.
 * The game is paused at the bench, but the time that a person would take there is charged all the same.
 */
export async function improve(player, { from, name, changes, racing = [] }) {
  const { budget, designs } = player.game.ask('designs');
  const { drawing, job } = designs.find((design) => design.name === from);
  const tank = await start({ scene: 'tank' });
  let best = drawing;
  player.act('open the bench', OPENING_SECONDS);
  for (const change of changes) {
    const rows = CHANGES[change](best, budget);
    const trial = racing.includes(change) ? 'race' : job;
    const [before, after] = [best, rows].map((each) => runTrial(tank, trial, each).score);
    player.act('paint', SECONDS_A_TRIAL + SECONDS_A_CELL * strokesBetween(best, rows));
    player.note('trial', `${name}, ${change}: ${after.toFixed(2)} against ${before.toFixed(2)}`, { from });
    if (after > before && countCells(rows) <= budget) best = rows;
  }
  return player.act('design', 2, { type: 'design', name, drawing: best, job });
}

/** The next step toward every waking organism of the design `from` having the better body. */
export function refit(player, survey, recipe) {
  if (!survey.moulds.some(({ kind, awake }) => kind === recipe.from && awake)) return false;
  if (survey.moulds.some(({ kind, awake }) => kind === recipe.from && !awake)) return false;
  if (!hasDesign(player, recipe.name)) return improve(player, recipe);
  return player.act('refit', 2, { type: 'refit', from: recipe.from, to: recipe.name });
}
