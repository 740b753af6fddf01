// Every key, and rebinding.
import { button, element, setAttribute } from '../dom.js';
import { announce } from '../hud/announcer.js';
import { showRefusal } from '../hud/tooltip.js';
import { BINDING_GROUPS, codeLabel, codeOf, codesOf, learnLetter, rebind } from '../input/bindings.js';
import { changeSettings } from '../settings.js';

/** @typedef {import('../input/bindings.js').Binding} Binding */

/** The browser's own shortcuts start with these. */
const RESERVED = /^(Control|Meta|Alt|OS|CapsLock|F\d|$)/;

/** @param {Binding} binding @param {() => void} onRebound */
function createRow(binding, onRebound) {
  const keys = element('span', { class: 'keys' });
  const node = button(binding.name, () => show(true), {
    class: 'field binding',
    'data-action': binding.action,
  });
  let listening = false;
  node.append(keys);

  function show(listen = false) {
    listening = listen;
    setAttribute(node, 'aria-pressed', listening);
    keys.replaceChildren(
      ...(listening ? ['Press a key…'] : codesOf(binding).map((code) => element('kbd', {}, codeLabel(code)))),
    );
    // Safari does not focus a button that is clicked.
    if (listening) node.focus();
  }

  node.addEventListener('blur', () => show());
  node.addEventListener('keydown', (event) => {
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    const code = codeOf(event);
    // Escape backs out, except from the row that it belongs to.
    if (code === 'Escape' && !binding.codes.includes(code)) return show();
    if (RESERVED.test(code)) return showRefusal(node, 'The browser needs that key. Choose another.');
    learnLetter(event);
    rebind(binding, code);
    announce(`${binding.name}: ${codeLabel(code)}`);
    onRebound();
  });
  // Firefox would take the release of Space as another press of this button.
  node.addEventListener(
    'keyup',
    (event) => event.code === 'Space' && codesOf(binding)[0] === 'Space' && event.preventDefault(),
  );
  show();
  return { node, show };
}

export function buildKeys() {
  const groups = BINDING_GROUPS.map(({ name, bindings }) => ({
    name,
    rows: bindings.map((binding) => createRow(binding, showAll)),
  }));

  function showAll() {
    for (const row of groups.flatMap((group) => group.rows)) row.show();
  }

  const reset = button('Reset all keys', () => {
    changeSettings({ keys: {} });
    showAll();
  });
  return element(
    'div',
    {},
    element('p', { class: 'muted' }, 'Choose a row, then press its new key. A key that is taken is swapped.'),
    ...groups.flatMap(({ name, rows }) => [element('h3', {}, name), ...rows.map((row) => row.node)]),
    element('div', { class: 'row foot' }, reset),
  );
}
