// Saves as the player reads them.
import { formatCount, formatDuration } from '../numbers.js';

/** @typedef {import('./file.js').Preview} Preview */

/** @type {Record<import('./backups.js').Reason, string>} */
const REASONS = {
  autosave: 'Autosave',
  import: 'Before an import',
  'new-game': 'Before a new game',
  restore: 'Before a restore',
  parted: 'Played in another tab',
  'other-tab': 'From another tab',
  link: 'Started from a link',
  unreadable: 'Could not be opened',
};

/** @param {string} word */
const capitalise = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** The act, or else the scene. @param {Preview} preview */
export function placeOf({ scene, act }) {
  if (scene !== 'story' || !act) return capitalise(scene);
  return act === 'free' ? 'Free play' : `The ${capitalise(act)}`;
}

/** @param {Preview} preview */
export function summarise(preview) {
  const cells = `${formatCount(preview.totalCells)} ${preview.totalCells === 1 ? 'cell' : 'cells'}`;
  return `${placeOf(preview)} · ${formatDuration(preview.seconds)} played · ${cells}`;
}

/** The time of day, with the date unless it is today. @param {number} time */
export function formatMoment(time) {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(
    [],
    isToday ? { timeStyle: 'medium' } : { dateStyle: 'medium', timeStyle: 'short' },
  );
}

/** @param {import('./backups.js').Entry} entry */
export function titleOf({ reason, time }) {
  return `${REASONS[reason]}, ${formatMoment(time)}`;
}

/** @param {import('./slot.js').Slot | undefined} slot */
export function describeStatus(slot) {
  if (!slot)
    return 'This scene does not save by itself, and leaves your story as it is. Export it to keep it.';
  const { status, scene } = slot;
  switch (status.kind) {
    case 'saving':
      return `Your ${scene} saves itself in this browser every second.`;
    case 'failing':
      return `Autosave failed. ${status.why} Earlier saves are intact. Export your game to keep it.`;
    case 'blocked':
      return 'Cellula cannot autosave, because this browser blocks its storage here. Export your game to keep it.';
    case 'elsewhere':
      return `Your ${scene} is open in another tab, so this tab does not save to it. Play here is kept as a backup.`;
    default:
      return `This game was started from a link and does not autosave to your ${scene}. It is kept as a backup.`;
  }
}
