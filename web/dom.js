// Builds and updates DOM. Text only ever goes in as text nodes, so that what a player types stays text.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(node, name, value);
  node.append(...children.filter((child) => typeof child === 'string' || child instanceof Node));
  return node;
}

/** @param {Child} label @param {(event: MouseEvent) => void} onClick @param {Attributes} [attributes] */
export function button(label, onClick, attributes = {}) {
  const node = element('button', { type: 'button', class: 'button', ...attributes }, label);
  node.addEventListener('click', onClick);
  return node;
}

/** An element of index.html. @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

// The setters below run every frame, and touch the DOM only when something differs.

/** `undefined` removes it. @param {Element} node @param {string} name @param {Attributes[string]} value */
export function setAttribute(node, name, value) {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @param {Node} node @param {string | null | undefined} text */
export function setText(node, text) {
  if (node.textContent !== (text ?? '')) node.textContent = text ?? '';
}

/** @param {HTMLElement} node @param {unknown} shown */
export function setShown(node, shown) {
  if (node.hidden !== !shown) node.hidden = !shown;
}
