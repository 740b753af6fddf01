// Keeps the page's address in step with the running game, so that reloading or coming Back resumes it.
import { GAME_PARAMETERS } from '../shell/launch.js';

/** @param {string} scene */
function addressOf(scene) {
  const url = new URL(location.href);
  for (const name of ['scene', ...GAME_PARAMETERS]) url.searchParams.delete(name);
  if (scene !== 'story') url.searchParams.set('scene', scene);
  return url.href;
}

/** Leaves for that scene's own slot. @param {string} scene */
export function openScene(scene) {
  location.assign(addressOf(scene));
}

/** @param {import('./slot.js').Slot} slot */
export function followInAddress(slot) {
  const isApart = slot.status.kind === 'apart';
  const address = slot.isOwner() ? addressOf(slot.scene) : location.href;
  const writer = isApart && slot.revision ? slot.writer : rememberedWriter();
  try {
    if (address !== location.href || writer !== rememberedWriter())
      history.replaceState({ writer }, '', address);
  } catch {
    // Some browsers refuse this for a file. The reloaded page then offers to open the slot's game.
  }
}

/** What a game from a link was stored as, if this page has shown it before. @returns {unknown} */
export function rememberedWriter() {
  return history.state?.writer;
}
