// The question that is asked before anything replaces the running game.
import { button, element, setText } from '../dom.js';
import { showToast } from '../hud/notices.js';
import { addPanel, closePanel, openPanel } from '../hud/panels.js';
import { entry } from '../hud/widgets.js';
import { randomSeed } from '../launch.js';
import { exportGame } from './export.js';
import { summarise } from './wording.js';

/** @typedef {import('./slot.js').Slot} Slot */

/**
 * @typedef {object} Replacement
 * @property {import('./backups.js').Reason} reason
 * @property {string} verb The button that goes ahead.
 * @property {string} name
 * @property {string} summary
 * @property {() => import('../engine.js').Result | Promise<import('../engine.js').Result>} change
 */

/** A line for what went wrong, and a wrapper that shows any error there. */
export function createProblemLine() {
  const node = element('p', { class: 'problem', role: 'alert' });
  /** @param {() => unknown} work May answer with a refusal. */
  const attempt = (work) => async () => {
    setText(node, '');
    try {
      const result = /** @type {{ reason?: string } | undefined} */ (await work());
      setText(node, result?.reason);
    } catch (error) {
      setText(node, /** @type {Error} */ (error).message);
    }
  };
  return { node, attempt };
}

/** @param {Slot} slot @param {Replacement} replacement */
function buildQuestion(slot, { reason, verb, name, summary, change }) {
  const { game } = slot;
  const problem = createProblemLine();
  const fate = element('p', { class: 'muted' });
  async function goAhead() {
    confirm.disabled = true;
    const result = await slot.replace(reason, change).finally(() => {
      confirm.disabled = false;
    });
    if (!result.ok) return result;
    closePanel();
    if (reason !== 'new-game') showToast({ title: 'Save opened', text: summary });
    return result;
  }
  const confirm = button(verb, problem.attempt(goAhead), { class: 'button primary' });
  const exportFirst = button(
    'Export first',
    problem.attempt(() => exportGame(game)),
  );
  const node = element(
    'div',
    { class: 'stack saves' },
    element('div', { class: 'card ready' }, entry(name, summary)),
    element('h3', {}, 'In place of'),
    element('div', { class: 'card' }, entry('The running game', summarise(game.status()))),
    fate,
    element(
      'div',
      { class: 'row' },
      confirm,
      exportFirst,
      button('Cancel', () => closePanel()),
    ),
    problem.node,
  );
  const refresh = () =>
    setText(
      fate,
      slot.status.kind === 'saving'
        ? 'The running game is backed up first. You can restore it under Saves.'
        : 'The running game has no autosave, so it cannot be backed up. Export it first if you want to keep it.',
    );
  return { node, refresh };
}

/**
 * Shows what a save holds, and loads it if the player agrees. A refusal shows nothing.
 * @param {Slot} slot @param {unknown} save @param {'import' | 'restore'} reason @param {string} name
 */
export function offerToLoad(slot, save, reason, name) {
  const checked = slot.game.preview(save);
  if (!checked.ok) return checked;
  const verb = reason === 'import' ? 'Import' : 'Restore';
  const replacement = {
    reason,
    verb,
    name,
    summary: summarise(checked.preview),
    change: () => slot.game.load(save),
  };
  addPanel({ key: 'replace', title: `${verb} this save?`, build: () => buildQuestion(slot, replacement) });
  openPanel('replace');
  return checked;
}

/** @param {Slot} slot */
export function buildNewGame(slot) {
  return buildQuestion(slot, {
    reason: 'new-game',
    verb: 'Start again',
    name: 'A new story',
    summary: 'One cell, in new water',
    change: () => slot.game.restart({ scene: 'story', seed: randomSeed() }),
  });
}
