// Everything that the player has named, in any universe. Each row flies there.
import { button, element } from '../dom.js';
import { icon } from '../hud/icons.js';
import { closePanel } from '../hud/panels.js';
import { entry } from '../hud/widgets.js';

const MOST_ROWS = 200;

/** @typedef {import('../hud-model.js').Answers['names']['names'][number]} Named */

/** @param {import('../hud/link.js').Link} link @param {Named} named */
function createRow(link, { name, cell, microbe, universe, where }) {
  const node = button(
    entry(element('bdi', { translate: 'no' }, name), `${microbe ? 'Microbe' : 'Cell'} · ${where}`),
    () => link.send({ type: 'flyToName', universe, cell }, node) && closePanel(),
    { class: 'card' },
  );
  node.append(icon('arrow'));
  return node;
}

/** @param {import('../hud/link.js').Link} link */
export function buildNames(link) {
  const { names } = link.ask('names');
  const rows = element('div', { class: 'stack' });
  const note = element('p', { class: 'muted' });
  const search = element('input', { type: 'text', 'aria-label': 'Find a name', placeholder: 'Find a name' });

  function show() {
    const wanted = search.value.trim().toLocaleLowerCase();
    const found = names.filter(({ name }) => name.toLocaleLowerCase().includes(wanted));
    rows.replaceChildren(...found.slice(0, MOST_ROWS).map((named) => createRow(link, named)));
    if (names.length === 0)
      note.textContent = 'Inspect a cell or a microbe, and type over its name. It will be listed here.';
    else if (found.length === 0) note.textContent = 'No name has those letters.';
    else
      note.textContent =
        found.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${found.length}.` : 'Choose one to fly to it.';
  }

  search.addEventListener('input', show);
  show();
  return element('div', { class: 'stack names' }, note, names.length > 8 && search, rows);
}
