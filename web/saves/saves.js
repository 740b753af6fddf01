// Joins the slots to the page: what opens at the start, and when the game is stored.

import { byId } from '../dom.js';
import { addPanel } from '../hud/panels.js';
import { dropCurtain, raiseCurtain } from '../shell/curtain.js';
import { hasStopped, intercept, offerAfterTrap } from '../shell/trap.js';
import { followInAddress, rememberedWriter } from './address.js';
import { acceptDrops } from './drop.js';
import { downloadSave } from './export.js';
import { Keeper } from './keeper.js';
import { isFleeting, isStranded, offerOwnTab, unpackLuggage } from './own-tab.js';
import { askWhichGoesOn } from './parted-panel.js';
import { buildNewGame } from './replace-panel.js';
import { readSave } from './replay.js';
import { buildSaves } from './saves-panel.js';
import { createWarning, onLapse, onUnreadable } from './warnings.js';

/** @typedef {import('../engine.js').Engine} Engine */
/** @typedef {import('./slot.js').Slot} Slot */

const BEAT_MS = 1000;
const SLOW_START_MS = 10_000;
/** Firefox asks the player before it makes storage last, so there must be something to lose. */
const WORTH_KEEPING_SECONDS = 30;

/** @param {Engine} game @param {boolean} isScripted */
function createKeeper(game, isScripted) {
  const showWarning = createWarning();
  let hasAskedToPersist = false;
  function onChange() {
    if (hasStopped()) return;
    showWarning(keeper);
    if (keeper.slot) followInAddress(keeper.slot);
    if (hasAskedToPersist || !keeper.slot?.revision || game.status().seconds < WORTH_KEEPING_SECONDS) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  /** @type {Keeper} */
  const keeper = new Keeper(
    game,
    { onChange, onUnreadable, onLapse, onParted: (other) => askWhichGoesOn(keeper, other) },
    isScripted,
  );
  return keeper;
}

/** @param {Slot} slot @param {boolean} isPlain */
async function resume(slot, isPlain) {
  const waiting = new AbortController();
  const skip = { label: 'Go on without them', run: () => waiting.abort() };
  const timer = setTimeout(dropCurtain, SLOW_START_MS, 'Catching up with the last moments that you played…', [
    skip,
  ]);
  // If this fails, so does storage, and the slot says so. The frame still has the game.
  await unpackLuggage(slot.database).catch(() => {});
  const opening = isPlain ? slot.resume(waiting.signal) : slot.resumeLink(rememberedWriter(), waiting.signal);
  await opening.finally(() => clearTimeout(timer));
}

/** @param {Keeper} keeper */
function autosave(keeper) {
  // After a trap nothing more is stored, but the lock must still be let go.
  const live = () => (hasStopped() ? undefined : keeper.slot);
  // A hidden tab leaves a free slot alone, for the tab that had it may only be reloading.
  const beat = () => Promise.all([live()?.beat(), document.hidden || live()?.takeIfFree()]);
  const saveWhole = () => Promise.all([live()?.store(), live()?.save()]);
  setInterval(beat, BEAT_MS);
  document.addEventListener('visibilitychange', () => (document.hidden ? saveWhole() : beat()));
  byId('canvas').addEventListener('webglcontextlost', saveWhole);
  addEventListener('beforeunload', () => void live()?.store());
  addEventListener('pagehide', () => {
    live()?.store();
    keeper.slot?.close();
  });
  addEventListener('pageshow', (event) => event.persisted && keeper.inTurn(async () => live()?.reopen()));
}

/** @param {Keeper} keeper */
function askBeforeLeaving(keeper) {
  // Scripts open links too, and cannot answer.
  let hasPlayer = false;
  function notePlayer() {
    hasPlayer = true;
  }
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, notePlayer, true);
  addEventListener('beforeunload', (event) => {
    const { slot } = keeper;
    if (!slot || hasStopped() || (slot.status.kind === 'apart' && !hasPlayer)) return;
    if (!slot.isUnsaved() && !isStranded(slot)) return;
    event.preventDefault();
    event.returnValue = true; // for Chrome before 119
  });
}

/** Neither choice calls the engine. @param {Keeper} keeper */
function prepareForTrap(keeper) {
  const revision = () => keeper.slot?.revision ?? 0;
  offerAfterTrap({
    label: 'Export the last good save',
    when: revision,
    async run() {
      const save = await readSave(keeper.backups(), revision());
      if (save.ok) downloadSave(save.file, keeper.backups().scene);
    },
  });
  // For a save that leads to the same fault every time.
  offerAfterTrap({
    label: 'Go back one more save',
    when: revision,
    run: () =>
      keeper
        .backups()
        .relabel(revision(), 'unreadable')
        .finally(() => location.reload()),
  });
}

/**
 * Resumes the scene's game, unless the address asks for another, and raises the curtain.
 * @param {Engine} game @param {{ manual: boolean, isPlain: boolean }} options
 * @returns {Promise<Engine>} The same game for scripts, whose `load` does what Import does.
 */
export async function startSaves(game, { manual, isPlain }) {
  const keeper = createKeeper(game, manual);
  addPanel({ key: 'saves', title: 'Saves', build: () => buildSaves(keeper) });
  addPanel({ key: 'new-game', title: 'New game', build: () => buildNewGame(keeper) });
  acceptDrops(keeper);
  if (manual) {
    raiseCurtain(false);
    return game;
  }

  const { slot } = keeper;
  prepareForTrap(keeper);
  if (slot) await keeper.inTurn(() => resume(slot, isPlain));
  autosave(keeper);
  askBeforeLeaving(keeper);
  if (slot && isFleeting(slot)) offerOwnTab(keeper);
  else raiseCurtain(true);
  return intercept(game, (call, name) => {
    if (name === 'load')
      return keeper.replace('import', /** @type {() => ReturnType<Engine['load']>} */ (call));
    if (name === 'restart') return keeper.restartApart(/** @type {Engine['restart']} */ (call));
    return call();
  });
}
