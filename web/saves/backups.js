// Which of the slot's saves are kept.

/** Why a save is kept: it is an autosave, or what was there before something replaced it. */
/** @typedef {'autosave' | 'import' | 'new-game' | 'restore' | 'other-tab' | 'unreadable'} Reason */

/**
 * @typedef {object} Entry
 * @property {number} revision Counts up, over all tabs.
 * @property {number} time When it was written, as Date.now() gives it.
 * @property {Reason} reason
 * @property {import('./file.js').Preview} preview
 */

const RECENT_AUTOSAVES = 3;
const OLDER_AUTOSAVES = 6;
const OLDER_SPACING_MS = 5 * 60_000;
const MOST_FOR_EACH_REASON = 5;

/** Whether the story went on from this save. A stale tab's game is only ever a backup. @param {Entry} entry */
export function isInLine(entry) {
  return entry.reason !== 'other-tab';
}

/** The revision that the next save follows; 0 for an empty slot. @param {Entry[]} entries Newest first. */
export function headOf(entries) {
  return entries.find(isInLine)?.revision ?? 0;
}

/** @param {Entry[]} entries Newest first. @returns {Entry[]} */
export function expired(entries) {
  const groups = [...new Set(entries.map(({ reason }) => reason))];
  return groups.flatMap((reason) => {
    const group = entries.filter((entry) => entry.reason === reason);
    // A later version of the game may be able to read these.
    if (reason === 'unreadable') return [];
    if (reason !== 'autosave') return group.slice(MOST_FOR_EACH_REASON);
    const older = group.slice(RECENT_AUTOSAVES);
    const periods = older.map(({ time }) => Math.floor(time / OLDER_SPACING_MS));
    const kept = older.filter((_, i) => periods[i] !== periods[i + 1]).slice(0, OLDER_AUTOSAVES);
    return older.filter((entry) => !kept.includes(entry));
  });
}
