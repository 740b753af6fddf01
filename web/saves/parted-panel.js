// Two tabs have played on from one save. The player sees both games, and chooses.
import { button, element } from '../dom.js';
import { addPanel, closePanel, openPanel } from '../hud/panels.js';
import { entry } from '../hud/widgets.js';
import { createProblemLine } from './replace-panel.js';
import { readSave } from './replay.js';
import { formatMoment, summarise } from './wording.js';

/** @typedef {import('./keeper.js').Keeper} Keeper */
/** @typedef {import('./backups.js').Entry} Entry */

/** @param {Keeper} keeper @param {Entry} other */
function buildChoice(keeper, other) {
  const database = keeper.backups();
  const problem = createProblemLine();
  async function openOther() {
    const save = await readSave(database, other.revision);
    return save.ok ? keeper.replace('restore', () => keeper.game.load(save.file)) : save;
  }
  /** @param {boolean} opensOther */
  async function choose(opensOther) {
    const result = opensOther ? await openOther() : undefined;
    if (result && !result.ok) return result;
    await database.relabel(other.revision, 'other-tab');
    closePanel();
    return result;
  }
  /** @param {string} name @param {string} summary @param {string} verb @param {boolean} opensOther */
  const card = (name, summary, verb, opensOther) =>
    element(
      'li',
      { class: 'card' },
      entry(name, summary),
      button(
        verb,
        problem.attempt(() => choose(opensOther)),
      ),
    );
  return element(
    'div',
    { class: 'stack saves' },
    element('p', {}, `Your ${database.scene} was played in two places, and the games have parted.`),
    element(
      'ul',
      { class: 'stack' },
      card('The running game', summarise(keeper.game.status()), 'Keep this one', false),
      card(`The other, from ${formatMoment(other.time)}`, summarise(other.preview), 'Open the other', true),
    ),
    element('p', { class: 'muted' }, 'The one that you leave is kept as a backup, under Saves.'),
    problem.node,
  );
}

/** @param {Keeper} keeper @param {Entry} other */
export function askWhichGoesOn(keeper, other) {
  addPanel({ key: 'parted', title: 'Which game goes on?', build: () => buildChoice(keeper, other) });
  openPanel('parted');
}
