// The card of the inspected cell.
import { button, element, keyedList, setShown, setText, whenChanged } from '../dom.js';
import { formatValue } from '../numbers.js';
import { announce } from './announcer.js';
import { icon } from './icons.js';
import { createNameField } from './name-field.js';
import { createOrganismCard } from './organism-card.js';
import { showRefusal, withTooltip } from './tooltip.js';
import { commandButton } from './widgets.js';
import { createWildCard } from './wild-card.js';

/** @typedef {import('../hud-model.js').Fact} Fact */

/** @param {Fact} first */
function createFact({ name }) {
  const reading = element('dd');
  return {
    node: element('div', {}, element('dt', {}, name), reading),
    update: (/** @type {Fact} */ { value }) => setText(reading, formatValue(value)),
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

/** @param {import('./link.js').Link} link @param {import('../bench/bench.js').Bench} bench @returns {import('../hud-model.js').Piece} */
export function createInspector(link, bench) {
  const name = createNameField(link);
  const what = element('p', { class: 'eyebrow' });
  const note = element('p', { class: 'muted' });
  const facts = element('dl', { class: 'facts' });
  const dive = commandButton(
    link,
    'Dive in',
    () => ({ type: 'flyInto', cell: link.hud.inspected?.cell }),
    'button primary',
  );
  const release = createReleaseButton(link);
  const organism = createOrganismCard(link, bench);
  const wild = createWildCard(link, bench);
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
    organism.node,
    wild.node,
    facts,
    element('div', { class: 'row' }, dive, release.node),
    close,
  );

  const showFacts = keyedList(facts, (/** @type {Fact} */ fact) => fact.name, createFact);
  const introduce = whenChanged((/** @type {unknown[] | undefined} */ identity) => {
    if (identity) announce(link.hud.inspected?.name, link.hud.inspected?.what);
  });

  return {
    node,
    update(hud) {
      const { inspected } = hud;
      organism.update(hud);
      wild.update(hud);
      setShown(node, inspected);
      introduce(inspected ? [inspected.cell, inspected.name] : undefined);
      name.update(inspected);
      if (!inspected) return;
      setText(what, inspected.what);
      setText(note, inspected.note);
      showFacts(inspected.facts ?? []);
      setShown(dive, inspected.canDive);
      release.update(inspected);
    },
  };
}
