// What the player is told while the running game is not safe in its slot, and what they can do about it.
import { button, whenChanged } from '../dom.js';
import { banners, hideBanner, showBanner } from '../hud/banners.js';
import { showToast } from '../hud/notices.js';
import { openPanel } from '../hud/panels.js';
import { openScene } from './address.js';
import { exportGame } from './export.js';
import { FLEETING_TEXT, isFleeting, moveChoice } from './own-tab.js';
import { describeStatus, formatMoment } from './wording.js';

/** @typedef {import('../shell/curtain.js').Choice} Choice */
/** @typedef {import('./keeper.js').Keeper} Keeper */

/** @param {Error} error */
export const showError = (error) => showToast({ type: 'refuse', title: error.message });

/** @param {import('./slot.js').Slot} slot */
async function takeOver(slot) {
  await slot.takeOver();
  if (slot.isOwner()) slot.game.send({ type: 'pause', on: false });
}

/** @param {Keeper} keeper @returns {Choice[]} */
export function listChoices(keeper) {
  const { slot } = keeper;
  if (!slot) return [];
  const exporting = { label: 'Export', run: () => exportGame(slot.game).catch(showError) };
  const choices = {
    saving: [{ label: 'Save now', run: () => slot.save() }],
    failing: [exporting],
    blocked: [exporting],
    elsewhere: [{ label: 'Take over', run: () => takeOver(slot).catch(showError) }],
    apart: [
      { label: `Open my ${slot.scene}`, run: () => openScene(slot.scene) },
      { label: `Make this my ${slot.scene}`, run: () => keeper.replace('new-game', () => ({ ok: true })) },
    ],
  };
  return [...(isFleeting(slot) ? [moveChoice(keeper)] : []), ...choices[slot.status.kind]];
}

/** Returns what brings the warning up to date. Its banner can be dismissed, and then a small sign stays. */
export function createWarning() {
  const sign = button('Not saving', () => openPanel('saves'), { id: 'not-saving', hidden: true });
  banners.append(sign);
  /** @type {Keeper} */
  let latest;
  const show = whenChanged((/** @type {string | undefined} */ text) => {
    sign.hidden = !text;
    if (text)
      showBanner({
        key: 'saves',
        text,
        choices: listChoices(latest).filter(({ label }) => label !== 'Save now'),
      });
    else hideBanner('saves');
  });
  return (/** @type {Keeper} */ keeper) => {
    const { slot } = keeper;
    latest = keeper;
    if (slot && slot.status.kind !== 'saving') show(describeStatus(slot));
    else show(slot && isFleeting(slot) ? FLEETING_TEXT : undefined);
  };
}

/** @param {string} text */
function showLoss(text) {
  showBanner({
    key: 'unreadable',
    text,
    choices: [{ label: 'Show backups', run: () => openPanel('saves') }],
  });
}

/** @type {import('./slot.js').Listener['onUnreadable']} */
export function onUnreadable(why, opened) {
  const instead = opened ? `the backup from ${formatMoment(opened.time)} was opened` : 'this is a new game';
  showLoss(`The newest save could not be opened, so ${instead}. ${why} It has been kept.`);
}

/** @param {string} why */
export function onLapse(why) {
  showLoss(`The last moments that you played could not be replayed. ${why} They have been kept.`);
}
