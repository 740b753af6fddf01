// The bot at the bench. It changes a few cells, tries the body in a tank, and keeps the change if it scores better.
import { start } from '../harness.js';

const SECONDS_A_CELL = 0.8; // to paint or erase one, with the mirror on
const SECONDS_A_TRIAL = 3; // to read the score and its sentence
const OPENING_SECONDS = 4;
const TRIAL_SECONDS = 30;

const widen = (rows, column) =>
  rows.map((row) => row.slice(0, column) + row.slice(column - 2, column) + row.slice(column));

/** What a person would try on a hollow body. Each gives new rows. */
const CHANGES = {
  'trim its ends': (rows) =>
    rows.map((row, i) => (i === (rows.length - 1) / 2 ? ` ${row.slice(1).trimEnd().slice(0, -1)}` : row)),
  'draw it out': (rows) => widen(rows, Math.round(Math.max(...rows.map((row) => row.length)) / 2)),
  'scoop out its belly': (rows) =>
    rows.map((row, i) =>
      i === (rows.length - 1) / 2 ? row.replace(/(?<=\S )\S( {3,})\S(?= \S)/, ' $1 ') : row,
    ),
};

const cellsIn = (rows) => rows.join('').replaceAll(' ', '').length;

/**
 * Tries each change on the design called `from`, and writes the best body into the book as `name`.
 * The game is paused at the bench, but the time that a person would take there is charged all the same.
 */
export async function improve(player, from, name, changes) {
  const { budget, designs } = player.game.ask('designs');
  const { drawing, job } = designs.find((design) => design.name === from);
  const tank = await start({ scene: 'tank' });
  const scoreOf = (rows) => {
    if (cellsIn(rows) > budget || !tank.send({ type: 'trial', job, drawing: rows }).ok) return -1;
    tank.run(TRIAL_SECONDS);
    return tank.ask('trial').score;
  };
  let best = { rows: drawing, score: scoreOf(drawing) };
  let seconds = OPENING_SECONDS;
  for (const change of changes) {
    const rows = CHANGES[change](best.rows);
    const score = scoreOf(rows);
    seconds += SECONDS_A_TRIAL + 3 * SECONDS_A_CELL;
    player.note('trial', `${change}: ${score.toFixed(2)} against ${best.score.toFixed(2)}`);
    if (score > best.score) best = { rows, score };
  }
  player.act('design', seconds, { type: 'design', name, drawing: best.rows, job });
  return player.act('refit', 2, { type: 'refit', from, to: name });
}
