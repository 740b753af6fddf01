// Where a frame's storage will not last, the game moves to a tab of its own, whose storage does.

import { changeSettings, settings } from '../settings.js';
import { dropCurtain, isCurtainDown, raiseCurtain } from '../shell/curtain.js';
import { headOf } from './backups.js';
import { previewOf } from './recorder.js';

/** @typedef {import('./keeper.js').Keeper} Keeper */

/** The frame leaves the game here on its window, where only a tab of its own origin can reach it. */
const LUGGAGE = 'cellulaLuggage';
/** A game with less in it is not worth a question, if the tab has a story already. */
const SHORTEST_SECONDS = 3;

export const FLEETING_TEXT =
  'This browser forgets a game that is played inside another page. In a tab of its own, it is kept.';

function isInForeignFrame() {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** Nothing tells a page that its storage ends with the session, so the browsers that do so go by name. */
function forgetsFrames() {
  const { userAgent } = navigator;
  return (userAgent.includes('AppleWebKit') && !userAgent.includes('Chrome/')) || 'brave' in navigator;
}

/** @param {import('./slot.js').Slot} slot */
export function isFleeting(slot) {
  return (forgetsFrames() || slot.status.kind === 'blocked') && isInForeignFrame();
}

const STAY = { label: 'Play here', run: () => raiseCurtain(true) };

/** It runs in one go, because a browser allows a new tab only during a tap. @param {Keeper} keeper */
function move(keeper) {
  const { game } = keeper;
  const openTab = () => open(location.href, '_blank');
  Reflect.set(window, LUGGAGE, { file: game.saveAtOnce(), preview: previewOf(game), settings });
  if (openTab())
    dropCurtain('Cellula has moved to a tab of its own.', [{ label: 'Open it again', run: openTab }, STAY]);
  else dropCurtain('The browser did not allow a new tab.', [moveChoice(keeper), STAY]);
}

/** @param {Keeper} keeper @returns {import('../shell/curtain.js').Choice} */
export function moveChoice(keeper) {
  return { label: 'Play in its own tab', run: () => move(keeper) };
}

/** @param {Keeper} keeper */
export function offerOwnTab(keeper) {
  dropCurtain(FLEETING_TEXT, [moveChoice(keeper), STAY]);
}

/** Whether all that was played here would go with this page. @param {import('./slot.js').Slot} slot */
export function isStranded(slot) {
  return isFleeting(slot) && !isCurtainDown();
}

function findLuggage() {
  try {
    return opener?.[LUGGAGE];
  } catch {
    return undefined; // another site opened this tab
  }
}

/** In the new tab, before its slot opens: stores the game that came from the frame. @param {import('./database.js').Database} database */
export async function unpackLuggage(database) {
  const luggage = findLuggage();
  if (luggage?.preview.scene !== database.scene) return;
  const { file, preview } = luggage;
  const isFirst = !headOf(await database.list());
  if (isFirst) changeSettings(structuredClone(luggage.settings));
  if (isFirst || preview.seconds >= SHORTEST_SECONDS) {
    await database.write({
      file,
      follows: 0,
      entry: { time: Date.now(), preview, reason: isFirst ? 'autosave' : 'parted' },
    });
  }
  delete opener[LUGGAGE];
}
