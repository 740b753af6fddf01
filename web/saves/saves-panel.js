// The Saves panel: the slot's status, export, import and the backups.
import { button, element, setShown, setText, whenChanged } from '../dom.js';
import { entry } from '../hud/widgets.js';
import { copyText, downloadSave, exportGame } from './export.js';
import { refuse } from './refusal.js';
import { createProblemLine, offerFile, offerToLoad } from './replace-panel.js';
import { readSave } from './replay.js';
import { listChoices } from './warnings.js';
import { describeStatus, summarise, titleOf } from './wording.js';

/** @typedef {import('./keeper.js').Keeper} Keeper */

/** A text field lays out every letter, which for a large colony's code takes many seconds. */
const LONGEST_SHOWN_CODE = 100_000;

/** @param {Keeper} keeper */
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

/** @param {Keeper} keeper */
function importSection(keeper) {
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
    return offerFile(keeper, file).finally(() => {
      picker.value = '';
    });
  }
  /** @param {string} code */
  const openCode = (code) => problem.attempt(() => offerToLoad(keeper, code, 'import', 'From a code'))();
  picker.addEventListener('change', problem.attempt(openFile));
  field.addEventListener('paste', (event) => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    // A short piece may be one of several, from a chat that split the code.
    if (pasted.length <= LONGEST_SHOWN_CODE && !keeper.game.preview(pasted).ok) return;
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

/** @param {Keeper} keeper @param {import('./backups.js').Entry} backup */
function backupRow(keeper, backup) {
  const problem = createProblemLine();
  const title = titleOf(backup);
  /** @param {(file: import('./file.js').Bytes) => unknown} use */
  const withFile = (use) =>
    problem.attempt(async () => {
      const save = await readSave(keeper.backups(), backup.revision);
      return save.ok ? use(save.file) : save;
    });
  const restore = withFile((file) => offerToLoad(keeper, file, 'restore', title));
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

/** @param {Keeper} keeper */
export function buildSaves(keeper) {
  const status = element('p', { role: 'status' });
  const choices = element('div', { class: 'row' });
  const heading = element('h3', { hidden: true }, `Backups of the ${keeper.backups().scene}`);
  const backups = element('ul', { class: 'stack' });
  const node = element(
    'div',
    { class: 'stack saves' },
    status,
    choices,
    ...exportSection(keeper),
    ...importSection(keeper),
    heading,
    backups,
  );

  // Buttons are rebuilt only when they change, so that an autosave does not take the focus away.
  const showChoices = whenChanged(() =>
    choices.replaceChildren(...listChoices(keeper).map(({ label, run }) => button(label, run))),
  );
  const showBackups = whenChanged(async () => {
    const entries = await keeper
      .backups()
      .list()
      .catch(() => []);
    if (backups.contains(document.activeElement)) return;
    backups.replaceChildren(...entries.map((backup) => backupRow(keeper, backup)));
    setShown(heading, entries.length);
  });
  function refresh() {
    setText(status, describeStatus(keeper.slot));
    showChoices(keeper.slot?.status.kind);
    showBackups(keeper.slot?.revision);
  }
  return { node, refresh };
}
