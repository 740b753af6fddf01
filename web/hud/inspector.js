// The card of the inspected cell.
import { button, byId, element, setAttribute, setShown, setText, whenChanged } from '../dom.js';
import { announce } from './announcer.js';
import { icon } from './icons.js';
import { showRefusal, withTooltip } from './tooltip.js';
import { commandButton, factList } from './widgets.js';

/** @param {import('./link.js').Link} link */
function createNameField(link) {
  const input = element('input', {
    type: 'text',
    class: 'name',
    'aria-label': 'Name',
    autocomplete: 'off',
    spellcheck: false,
    enterkeyhint: 'done',
  });
  /** The cell whose name the field holds, which a click elsewhere may already have left. @type {unknown} */
  let cell;
  let known = '';

  input.addEventListener('change', () => {
    if (input.value !== known) link.send({ type: 'name', cell, name: input.value }, input);
  });
  input.addEventListener('keydown', (event) => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    if (event.key === 'Escape') input.value = known;
    event.stopPropagation();
    byId('canvas').focus({ preventScroll: true });
  });

  return {
    node: withTooltip(input, () => ({
      title: 'Rename',
      text: 'A cell that you name is kept, and never spent.',
    })),
    /** @param {import('../hud-model.js').Inspected} inspected */
    update(inspected) {
      if (cell === inspected.cell && document.activeElement === input) return;
      cell = inspected.cell;
      known = inspected.name;
      setAttribute(input, 'disabled', cell === null ? '' : undefined);
      if (input.value !== known) input.value = known;
    },
  };
}

/** Releasing discards what is stored inside the cell, so it asks twice. @param {import('./link.js').Link} link */
function createReleaseButton(link) {
  /** The cell that the player has been warned about. @type {unknown} */
  let warned;
  const node = button('Release', (event) => {
    const cell = link.hud.inspected?.cell;
    if (warned !== cell) {
      warned = cell;
      showRefusal(
        node,
        'Its name, and all that you changed inside it, will be lost. Press again to release it.',
      );
    } else if (event.detail < 2) {
      warned = undefined;
      link.send({ type: 'release', cell }, node);
    }
  });
  return {
    node: withTooltip(node, () => ({
      title: 'Release',
      text: 'Stop keeping this cell, so that it can be spent like any other.',
    })),
    /** @param {import('../hud-model.js').Inspected} inspected */
    update({ cell, kept }) {
      if (cell !== warned) warned = undefined;
      setShown(node, kept);
      setText(node, warned === undefined ? 'Release' : 'Yes, release');
    },
  };
}

/** @param {import('./link.js').Link} link @returns {import('../hud-model.js').Piece} */
export function createInspector(link) {
  const name = createNameField(link);
  const what = element('p', { class: 'eyebrow' });
  const note = element('p', { class: 'muted' });
  const facts = element('div');
  const dive = commandButton(
    link,
    'Dive in',
    () => ({ type: 'flyInto', cell: link.hud.inspected?.cell }),
    'button primary',
  );
  const release = createReleaseButton(link);
  const close = button(icon('close'), () => link.send({ type: 'closeInspect' }), {
    class: 'round corner',
    'aria-label': 'Close',
  });
  const node = element(
    'section',
    { id: 'inspector', class: 'surface scrolls', 'aria-label': 'Inspected cell' },
    what,
    name.node,
    note,
    facts,
    element('div', { class: 'row' }, dive, release.node),
    close,
  );

  const showFacts = whenChanged((/** @type {import('../hud-model.js').Fact[]} */ list) =>
    facts.replaceChildren(factList(list)),
  );
  const introduce = whenChanged((/** @type {unknown[] | undefined} */ identity) => {
    if (identity) announce(link.hud.inspected?.name, link.hud.inspected?.what);
  });

  return {
    node,
    update({ inspected }) {
      setShown(node, inspected);
      introduce(inspected ? [inspected.cell, inspected.name] : undefined);
      if (!inspected) return;
      name.update(inspected);
      setText(what, inspected.what);
      setText(note, inspected.note);
      showFacts(inspected.facts ?? []);
      setShown(dive, inspected.canDive);
      release.update(inspected);
    },
  };
}
