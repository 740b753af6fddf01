// Joins the story's slot to the page: when it saves, and what the player is told.
import { hideBanner, showBanner } from '../hud/banners.js';
import { showToast } from '../hud/notices.js';
import { addPanel, openPanel } from '../hud/panels.js';
import { hasStopped, intercept, offerAfterTrap } from '../trap.js';
import { Database } from './database.js';
import { downloadSave, exportGame } from './export.js';
import { SlotLock } from './lock.js';
import { buildNewGame } from './replace-panel.js';
import { buildSaves } from './saves-panel.js';
import { Slot } from './slot.js';
import { describeStatus, formatMoment } from './wording.js';

/** @typedef {import('../curtain.js').Choice} Choice */
/** @typedef {import('../engine.js').Engine} Engine */

const AUTOSAVE_MS = 30_000;
const SCENE_PARAMETERS = ['scene', 'seed', 'cells', 'count'];

/** @param {Error} error */
const showError = (error) => showToast({ type: 'refuse', title: error.message });

/** @param {Slot} slot @returns {Choice[]} */
function listChoices(slot) {
  const { game, status } = slot;
  if (game.status().scene !== 'story' || slot.isScripted) return [];
  if (status.kind === 'elsewhere')
    return [{ label: 'Take over', run: () => slot.takeOver().catch(showError) }];
  if (status.kind === 'blocked') return [];
  if (status.kind !== 'apart') return [{ label: 'Save now', run: () => slot.save() }];
  return [
    { label: 'Open my story', run: () => location.assign(location.pathname) },
    { label: 'Make this my story', run: () => slot.replace('new-game', () => ({ ok: true })) },
  ];
}

/** Once the game is the slot's, reloading must resume it and not start the address's scene again. */
function forgetSceneInAddress() {
  const url = new URL(location.href);
  for (const name of SCENE_PARAMETERS) url.searchParams.delete(name);
  try {
    if (url.href !== location.href) history.replaceState(null, '', url);
  } catch {
    // Some browsers refuse this for a file. The reloaded page then offers to open the story.
  }
}

/** A dismissed banner stays away until the status is of another kind. @param {Slot} slot */
function announceChanges(slot) {
  let announced = '';
  slot.onChange = (status) => {
    if (status.kind === announced || hasStopped()) return;
    announced = status.kind;
    const { game } = slot;
    if (status.kind === 'saving') forgetSceneInAddress();
    if (status.kind === 'saving' || game.status().scene !== 'story') return hideBanner('saves');
    if (status.kind === 'elsewhere') game.send({ type: 'pause', on: true });
    const mayBeLost = status.kind === 'failing' || status.kind === 'blocked';
    const choices = mayBeLost
      ? [{ label: 'Export', run: () => exportGame(game).catch(showError) }]
      : listChoices(slot);
    showBanner({ key: 'saves', text: describeStatus(status, true), choices });
  };
  slot.onUnreadable = (why, opened) => {
    const instead = opened ? `the backup from ${formatMoment(opened.time)} was opened` : 'this is a new game';
    showBanner({
      key: 'unreadable',
      text: `The newest save could not be opened, so ${instead}. ${why} It has been kept.`,
      choices: [{ label: 'Show backups', run: () => openPanel('saves') }],
    });
  };
}

/** @param {Slot} slot */
function autosave(slot) {
  const save = () => hasStopped() || slot.save();
  setInterval(() => document.hidden || save(), AUTOSAVE_MS);
  document.addEventListener('visibilitychange', () => document.hidden && save());
  let hadSlot = false;
  addEventListener('pagehide', () => {
    hadSlot = slot.status.kind === 'saving' || slot.status.kind === 'failing';
    slot.close(!hasStopped());
  });
  addEventListener('pageshow', (event) => event.persisted && hadSlot && slot.reopen());
  // WebKit drops a closing page's write, so the game's own links wait for one.
  addEventListener('click', async (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="?"]');
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await save();
    location.assign(link.href);
  });
}

/** Neither choice calls the engine. @param {Slot} slot */
function prepareForTrap(slot) {
  offerAfterTrap({
    label: 'Export the last good save',
    when: () => slot.last?.file,
    run: () => slot.last?.file && downloadSave(slot.last.file, 'story'),
  });
  // For a save that leads to the same fault every time.
  offerAfterTrap({
    label: 'Go back one more save',
    when: () => slot.last,
    run: () => slot.database.setAside(slot.last?.revision ?? 0).finally(() => location.reload()),
  });
}

/**
 * Resumes the story, unless the address asks for something else.
 * @param {Engine} game @param {{ manual: boolean, isPlain: boolean }} options
 * @returns {Promise<Engine>} The same game for scripts, whose `load` does what Import does.
 */
export async function startSaves(game, { manual, isPlain }) {
  const slot = new Slot(game, new Database(), new SlotLock(), manual);
  addPanel({ key: 'saves', title: 'Saves', build: () => buildSaves(slot, listChoices) });
  addPanel({ key: 'new-game', title: 'New game', build: () => buildNewGame(slot) });
  if (manual) return game;

  announceChanges(slot);
  prepareForTrap(slot);
  if (isPlain) await slot.resume();
  else if (game.status().scene === 'story') await slot.adoptIfEmpty();
  autosave(slot);
  return intercept(game, (call, name) => {
    if (name === 'load')
      return slot.replace('import', /** @type {() => ReturnType<Engine['load']>} */ (call));
    const result = /** @type {{ ok?: boolean } | undefined} */ (call());
    if (name === 'restart' && result?.ok) slot.part();
    return result;
  });
}
