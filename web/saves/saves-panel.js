// The Saves panel: the slot's status, export, import and the backups.
import { button, element, setShown, setText } from '../dom.js';
import { entry } from '../hud/widgets.js';
import { copyText, downloadSave, exportGame } from './export.js';
import { refuse } from './refusal.js';
import { createProblemLine, offerToLoad } from './replace-panel.js';
import { describeStatus, summarise, titleOf } from './wording.js';

/** @typedef {import('./slot.js').Slot} Slot */
/** @typedef {(slot: Slot) => import('../curtain.js').Choice[]} ListChoices */

/** A text field lays out every letter, which for a large colony's code takes many seconds. */
const LONGEST_SHOWN_CODE = 100_000;

/** @param {Slot} slot */
function exportSection({ game }) {
  const problem = createProblemLine();
  const outcome = element('p', { class: 'muted', role: 'status' });
  const shown = element('textarea', {
    readonly: true,
    rows: 2,
    hidden: true,
    'aria-label': 'This game’s code',
  });
  shown.addEventListener('focus', () => shown.select());
  async function copyCode() {
    const code = await game.saveText();
    const copied = await copyText(code);
    const fits = code.length <= LONGEST_SHOWN_CODE;
    shown.value = fits ? code : '';
    setShown(shown, fits);
    setText(outcome, copied ? `Copied: ${code.length.toLocaleString('en')} characters.` : '');
    if (copied) return undefined;
    return refuse(
      `The browser did not allow copying. ${fits ? 'Copy the code from the field.' : 'Export a file instead.'}`,
    );
  }
  const buttons = [
    button(
      'Export a file',
      problem.attempt(() => exportGame(game)),
    ),
    button('Copy a code', problem.attempt(copyCode)),
  ];
  return [
    element('h3', {}, 'Export'),
    element('div', { class: 'row' }, ...buttons),
    shown,
    outcome,
    problem.node,
  ];
}

/** @param {Slot} slot */
function importSection(slot) {
  const problem = createProblemLine();
  const picker = element('input', { type: 'file', hidden: true });
  const field = element('textarea', {
    rows: 2,
    placeholder: 'Paste a code here',
    'aria-label': 'A code to import',
    spellcheck: false,
    autocapitalize: 'off',
  });
  async function openFile() {
    const file = picker.files?.[0];
    if (!file) return undefined;
    // One byte past the limit is enough to be refused.
    const bytes = await file.slice(0, slot.game.saveLimit() + 1).arrayBuffer();
    picker.value = '';
    return offerToLoad(slot, bytes, 'import', file.name);
  }
  /** @param {string} code */
  const openCode = (code) => problem.attempt(() => offerToLoad(slot, code, 'import', 'From a code'))();
  picker.addEventListener('change', problem.attempt(openFile));
  field.addEventListener('paste', (event) => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    // A short piece may be one of several, from a chat that split the code.
    if (pasted.length <= LONGEST_SHOWN_CODE && !slot.game.preview(pasted).ok) return;
    event.preventDefault();
    openCode(pasted);
  });
  const buttons = [
    button('Import a file', () => picker.click()),
    button('Import the code', () => openCode(field.value)),
  ];
  return [
    element('h3', {}, 'Import'),
    field,
    element('div', { class: 'row' }, ...buttons, picker),
    problem.node,
  ];
}

/** @param {Slot} slot @param {import('./backups.js').Entry} backup */
function backupRow(slot, backup) {
  const problem = createProblemLine();
  const title = titleOf(backup);
  /** @param {(file: import('./file.js').Bytes) => unknown} use */
  const withFile = (use) =>
    problem.attempt(async () => {
      const file = await slot.database.read(backup.revision);
      return file ? use(file) : refuse('This backup has made way for a newer one.');
    });
  const restore = withFile((file) => offerToLoad(slot, file, 'restore', title));
  const keep = withFile((file) => downloadSave(file, 'unreadable'));
  return element(
    'li',
    { class: 'card' },
    entry(title, summarise(backup.preview)),
    button('Restore', restore, { 'aria-label': `Restore: ${title}` }),
    backup.reason === 'unreadable' && button('Export', keep, { 'aria-label': `Export: ${title}` }),
    problem.node,
  );
}

/** @param {Slot} slot @param {ListChoices} listChoices What can be done about the slot's status. */
export function buildSaves(slot, listChoices) {
  const status = element('p', { role: 'status' });
  const choices = element('div', { class: 'row' });
  const heading = element('h3', { hidden: true }, 'Backups of the story');
  const backups = element('ul', { class: 'stack' });
  const node = element(
    'div',
    { class: 'stack saves' },
    status,
    choices,
    ...exportSection(slot),
    ...importSection(slot),
    heading,
    backups,
  );

  /** @type {import('./slot.js').Status | undefined} */
  let shown;
  async function refresh() {
    if (shown === slot.status) return;
    // Buttons are rebuilt only when they change, so that an autosave does not take the focus away.
    if (shown?.kind !== slot.status.kind) {
      choices.replaceChildren(...listChoices(slot).map(({ label, run }) => button(label, run)));
    }
    shown = slot.status;
    setText(status, describeStatus(shown, slot.game.status().scene === 'story'));
    const entries = await slot.database.list().catch(() => []);
    if (backups.contains(document.activeElement)) return;
    backups.replaceChildren(...entries.map((backup) => backupRow(slot, backup)));
    setShown(heading, entries.length);
  }
  return { node, refresh };
}
