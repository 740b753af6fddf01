// The question that is asked before anything replaces the running game.
import { button, element, setText } from '../dom.js';
import { showToast } from '../hud/notices.js';
import { addPanel, closePanel, openPanel } from '../hud/panels.js';
import { entry, switchField } from '../hud/widgets.js';
import { randomSeed } from '../shell/launch.js';
import { exportGame } from './export.js';
import { summarise } from './wording.js';

/** @typedef {import('./keeper.js').Keeper} Keeper */

/**
 * @typedef {object} Replacement
 * @property {import('./backups.js').Reason} reason
 * @property {string} scene Of the game that comes.
 * @property {string} verb The button that goes ahead.
 * @property {string} name
 * @property {string} summary
 * @property {HTMLElement} [option] A choice about the game that comes.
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

/** The running game, and the slot's too if that is another. @param {Keeper} keeper @param {string} scene */
async function listReplaced(keeper, scene) {
  const card = (/** @type {string} */ name, /** @type {import('./file.js').Preview} */ preview) =>
    element('div', { class: 'card' }, entry(name, summarise(preview)));
  const running = keeper.game.status();
  if (running.scene === scene && keeper.slot?.isOwner()) return [card(`Your ${scene}`, running)];
  const head = await keeper.headOf(scene);
  return [...(head ? [card(`Your saved ${scene}`, head.preview)] : []), card('The running game', running)];
}

/** @param {Keeper} keeper @param {string} scene */
function describeFate(keeper, scene) {
  const { slot } = keeper;
  const isKept = slot && !slot.isFailing();
  const backedUp = `Your ${scene} is backed up first. You can restore it under Saves.`;
  if (isKept && slot.scene === scene) return backedUp;
  const running = isKept
    ? `Your ${slot.scene} stays saved.`
    : 'The running game has no autosave, so it cannot be backed up. Export it first if you want to keep it.';
  return keeper.hasSlot(scene) && !slot?.isFailing() ? `${backedUp} ${running}` : running;
}

/** @param {Keeper} keeper @param {Replacement} replacement */
function buildQuestion(keeper, { reason, scene, verb, name, summary, option, change }) {
  const { game } = keeper;
  const problem = createProblemLine();
  const fate = element('p', { class: 'muted' });
  const replaced = element('div', { class: 'stack' });
  async function goAhead() {
    confirm.disabled = true;
    const result = await keeper.replace(reason, change).finally(() => {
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
    option,
    element('h3', {}, 'In place of'),
    replaced,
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
  confirm.disabled = true;
  listReplaced(keeper, scene).then((cards) => {
    replaced.append(...cards);
    confirm.disabled = false;
  });
  return { node, refresh: () => setText(fate, describeFate(keeper, scene)) };
}

/**
 * Shows what a save holds, and loads it if the player agrees. A refusal shows nothing.
 * @param {Keeper} keeper @param {unknown} save @param {'import' | 'restore'} reason @param {string} name
 */
export function offerToLoad(keeper, save, reason, name) {
  const checked = keeper.game.preview(save);
  if (!checked.ok) return checked;
  const verb = reason === 'import' ? 'Import' : 'Restore';
  const replacement = {
    reason,
    scene: checked.preview.scene,
    verb,
    name,
    summary: summarise(checked.preview),
    change: () => keeper.game.load(save),
  };
  addPanel({ key: 'replace', title: `${verb} this save?`, build: () => buildQuestion(keeper, replacement) });
  openPanel('replace');
  return checked;
}

/** @param {Keeper} keeper @param {File} file */
export async function offerFile(keeper, file) {
  // One byte past the limit is enough to be refused.
  const bytes = await file.slice(0, keeper.game.saveLimit() + 1).arrayBuffer();
  return offerToLoad(keeper, bytes, 'import', file.name);
}

/** @param {Keeper} keeper */
export function buildNewGame(keeper) {
  const { scene } = keeper.game.status();
  /** @type {import('../bench/model.js').Book} */
  const { designs } = keeper.game.ask('designs');
  const own = designs.filter(({ starter }) => !starter).length;
  const keep = switchField(`Keep my book of ${own} design${own === 1 ? '' : 's'}`, () => {});
  keep.input.checked = true;
  return buildQuestion(keeper, {
    option: own > 0 ? keep.node : undefined,
    reason: 'new-game',
    scene,
    verb: 'Start again',
    name: `A new ${scene}`,
    summary: 'One cell, in new water',
    change: () => keeper.game.restart({ scene, seed: randomSeed(), keepBook: keep.input.checked }),
  });
}
