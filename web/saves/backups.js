// Which of a slot's saves are kept.

/**
 * Why a save is kept: it is an autosave, or what was there before something replaced it, or a game that was
 * played beside the slot's. A `parted` one waits for the player to choose between the two.
 * @typedef {'autosave' | 'import' | 'new-game' | 'restore' | 'unreadable' | 'parted' | 'other-tab' | 'link'} Reason
 */

/**
 * @typedef {object} Entry
 * @property {number} revision Counts up, over all tabs.
 * @property {number} time When it was last played, as Date.now() gives it.
 * @property {Reason} reason
 * @property {import('./file.js').Preview} preview
 * @property {number} [writer] The recorder that wrote it.
 * @property {string} [build] The build that can replay its journal. Without one, it has none.
 */

const RECENT_AUTOSAVES = 3;
const RECENT_OF_EACH_REASON = 5;
const LONGEST_PLAYED = 3;
const OLDER_AUTOSAVES = 6;
const OLDER_SPACING_MS = 5 * 60_000;

/** Whether the slot's game went on from this save. @param {{ reason: Reason }} entry */
export function isInLine({ reason }) {
  return reason !== 'parted' && reason !== 'other-tab' && reason !== 'link';
}

/** The save that the next one follows. @param {Entry[]} entries Newest first. */
export function headOf(entries) {
  return entries.find(isInLine);
}

/** @param {Entry[]} entries @param {'seconds' | 'totalCells'} measure @param {number} count */
function furthest(entries, measure, count) {
  return [...entries].sort((a, b) => b.preview[measure] - a.preview[measure]).slice(0, count);
}

/** @param {Entry[]} autosaves Newest first. */
function spacedOut(autosaves) {
  const periods = autosaves.map(({ time }) => Math.floor(time / OLDER_SPACING_MS));
  return autosaves.filter((_, i) => periods[i] !== periods[i + 1]).slice(0, OLDER_AUTOSAVES);
}

/** @param {Entry[]} group Of one reason, newest first. @param {boolean} isTight */
function keptOf(group, isTight) {
  // A later version of the game may be able to read these.
  if (group[0].reason === 'unreadable') return group;
  if (group[0].reason === 'autosave') {
    return isTight
      ? [group[0]]
      : [...group.slice(0, RECENT_AUTOSAVES), ...spacedOut(group.slice(RECENT_AUTOSAVES))];
  }
  const recent = group.slice(0, RECENT_OF_EACH_REASON);
  // A game that was left running is the longest, and need not be the one that got furthest.
  return [...recent, ...furthest(group, 'seconds', LONGEST_PLAYED), ...furthest(group, 'totalCells', 1)];
}

/** @param {Entry[]} entries Newest first. @param {boolean} [isTight] Whether storage is full. */
export function expired(entries, isTight = false) {
  const reasons = [...new Set(entries.map(({ reason }) => reason))];
  const groups = reasons.map((reason) => entries.filter((entry) => entry.reason === reason));
  const kept = groups.flatMap((group) => keptOf(group, isTight));
  return entries.filter((entry) => !kept.includes(entry));
}
