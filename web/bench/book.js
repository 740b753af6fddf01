// The book's panel: unsaved drawings, the player's designs and the starters, and the way in for a code.
import { button, element, setShown, setText } from '../dom.js';
import { announce } from '../hud/announcer.js';
import { panelFrame } from '../hud/panels.js';
import { showRefusal } from '../hud/tooltip.js';
import { entry } from '../hud/widgets.js';
import { isComposing } from '../input/bindings.js';
import { tryToAsk } from './body.js';
import { fromDrawing } from './lattice.js';
import { createThumbnail } from './portrait.js';

/** @typedef {import('./model.js').Page} Page */
/** @typedef {import('./bench.js').Bench} Bench */

/** @param {string} label @param {(event: MouseEvent) => void} onClick @param {string} about */
const smallButton = (label, onClick, about) =>
  button(label, onClick, { class: 'small-button', 'aria-label': `${label} ${about}` });

/** It asks twice. @param {string} label @param {string} about @param {string} warning @param {(node: HTMLElement) => void} run */
function waryButton(label, about, warning, run) {
  let hasWarned = false;
  const node = smallButton(label, press, about);
  /** @param {MouseEvent} event */
  function press(event) {
    if (hasWarned) return event.detail < 2 && run(node);
    hasWarned = true;
    setText(node, `Yes, ${label.toLowerCase()}`);
    showRefusal(node, `${warning} Press again to ${label.toLowerCase()} it.`);
  }
  return node;
}

/** @param {HTMLElement} field @param {() => void} run */
function onEnter(field, run) {
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    run();
  });
}

/** @param {HTMLElement} picture @param {string} title @param {string} text @param {() => void} open @param {import('../dom.js').Child[]} buttons */
function createCard(picture, title, text, open, ...buttons) {
  const face = button(picture, open, { class: 'design-face' });
  face.append(entry(title, text));
  return element(
    'li',
    { class: 'design' },
    face,
    element('div', { class: 'design-buttons' }, smallButton('Edit', open, title), ...buttons),
  );
}

/** @param {Bench} bench @param {Page} page @param {() => void} rebuild */
function renameButton({ desk }, { name }, rebuild) {
  const field = element('input', {
    type: 'text',
    value: name,
    'aria-label': `New name for ${name}`,
    spellcheck: false,
  });
  function rename() {
    const to = field.value.trim();
    if (!desk.link.send({ type: 'renameDesign', name, to }, field)) return;
    if (desk.source === name)
      Object.assign(desk, { source: to, name: desk.name.trim() === name ? to : desk.name });
    rebuild();
  }
  onEnter(field, rename);
  const node = smallButton('Rename', ask, name);
  function ask() {
    node.parentElement?.replaceChildren(
      field,
      smallButton('Rename', rename, name),
      smallButton('Cancel', rebuild, 'renaming'),
    );
    field.focus();
    field.select();
  }
  return node;
}

/** @param {Bench} bench @param {Page} page @param {() => void} rebuild */
function createPageCard(bench, page, rebuild) {
  const { link, book } = bench.desk;
  const { name, title, starter, living } = page;
  const job = book.jobs.find(({ key }) => key === page.job)?.name;
  const remove = (/** @type {HTMLElement} */ node) =>
    link.send({ type: 'deleteDesign', name }, node) && rebuild();
  return createCard(
    createThumbnail(link.game, () => fromDrawing(page.drawing)),
    title,
    `${job} · ${page.cells} cells${living ? ` · ${living} alive` : ''}`,
    () => bench.open(() => bench.desk.takePage(page)),
    bench.canPlant() && smallButton('Plant', (event) => bench.plant(page, event.currentTarget), title),
    !starter && renameButton(bench, page, rebuild),
    !starter &&
      waryButton(
        'Delete',
        name,
        `The design will be lost${living ? ', but its organisms live on' : ''}.`,
        remove,
      ),
  );
}

/** @param {Bench} bench @param {import('./drafts.js').Draft} draft @param {() => void} rebuild */
function createDraftCard({ desk, open }, draft, rebuild) {
  const title = draft.name.trim() || 'Nameless';
  function discard() {
    desk.drafts.discard(draft.id);
    rebuild();
  }
  const isInHand = draft.id === desk.id;
  return createCard(
    createThumbnail(desk.link.game, () => draft.cells),
    title,
    `${draft.cells.size} cells${isInHand ? ' · on the bench' : ''}`,
    () => open(() => isInHand || desk.takeDraft(draft)),
    !isInHand && waryButton('Delete', title, 'The drawing will be lost.', discard),
  );
}

/** A sound code that the book refuses can still go on the bench, to be renamed or trimmed. @param {Bench} bench @param {() => void} rebuild */
function createImport({ desk, open }, rebuild) {
  const field = element('textarea', {
    rows: 1,
    placeholder: 'Paste a code or a link',
    'aria-label': 'A design’s code or link',
    spellcheck: false,
  });
  const outcome = element('p', { class: 'flaw', role: 'alert', hidden: true });
  /** @type {import('./model.js').Design | string} */
  let design = '';
  const tryIt = button(
    'Open it on the bench',
    () => open(() => typeof design !== 'string' && desk.takeDesign(design)),
    { hidden: true },
  );
  function take() {
    design = tryToAsk(desk.link.game, 'readCode', { code: field.value });
    const result = desk.link.game.send({ type: 'importDesign', code: field.value });
    setShown(outcome, !result.ok);
    setShown(tryIt, !result.ok && typeof design !== 'string');
    if (!result.ok) return setText(outcome, result.reason);
    field.value = '';
    announce('The design is in the book.');
    rebuild();
  }
  onEnter(field, take);
  field.addEventListener(
    'input',
    (event) => event instanceof InputEvent && event.inputType === 'insertFromPaste' && take(),
  );
  return element(
    'div',
    { class: 'stack' },
    element('div', { class: 'design-import' }, field, button('Import', take)),
    outcome,
    tryIt,
  );
}

/** @param {Bench} bench */
export function buildBook(bench) {
  const shelves = element('div');
  /** @param {string} title @param {HTMLElement[]} cards */
  const shelf = (title, cards) =>
    cards.length ? [element('h3', {}, title), element('ul', { class: 'stack' }, ...cards)] : [];
  function fill() {
    const { designs } = bench.desk.readBook();
    const cardsOf = (/** @type {Page[]} */ pages) =>
      pages.map((page) => createPageCard(bench, page, rebuild));
    shelves.replaceChildren(
      ...shelf('Your designs', cardsOf(designs.filter(({ starter }) => !starter).reverse())),
      ...shelf(
        'Not saved yet',
        bench.desk.drafts.list().map((draft) => createDraftCard(bench, draft, rebuild)),
      ),
      ...shelf('Starters', cardsOf(designs.filter(({ starter }) => starter))),
    );
  }
  function rebuild() {
    if (shelves.contains(document.activeElement)) panelFrame.focus({ preventScroll: true });
    fill();
    // A design that is deleted from under an open bench stays there, as a draft.
    if (!bench.isOpen() && !bench.desk.isDraft()) bench.desk.id = '';
    bench.desk.keepDraft();
  }
  fill();
  return element('div', { class: 'book' }, createImport(bench, rebuild), shelves);
}
