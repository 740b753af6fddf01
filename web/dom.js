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

/** What was last written in each. The DOM cannot be asked, as a translator may have reworded it. @type {WeakMap<Node, Record<string, string>>} */
const written = new WeakMap();
const TRANSLATED_ATTRIBUTES = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];

/** @param {Node} node @param {string} slot @param {string} words */
function areNewWords(node, slot, words) {
  const slots = written.get(node) ?? {};
  if (slots[slot] === words) return false;
  written.set(node, { ...slots, [slot]: words });
  return true;
}

/** `undefined` removes it. @param {Element} node @param {string} name @param {Attributes[string]} value */
export function setAttribute(node, name, value) {
  if (TRANSLATED_ATTRIBUTES.includes(name) && !areNewWords(node, name, String(value))) return;
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @param {Node} node @param {string | null | undefined} text */
export function setText(node, text) {
  if (areNewWords(node, 'text', text ?? '')) node.textContent = text ?? '';
}

/** @param {HTMLElement} node @param {unknown} shown */
export function setShown(node, shown) {
  if (node.hidden !== !shown) node.hidden = !shown;
}

/** @param {HTMLElement | SVGElement} node @param {string} property @param {string} value */
export function setStyle(node, property, value) {
  if (node.style.getPropertyValue(property) !== value) node.style.setProperty(property, value);
}

/** Sets `--share`, which meters and rings are drawn from. @param {HTMLElement} node @param {number} share */
export function setShare(node, share) {
  setStyle(node, '--share', (Math.min(Math.max(share, 0), 1) || 0).toFixed(3));
}

/** Moves a node's origin to a place on screen. @param {HTMLElement} node @param {number} x @param {number} y */
export function setPlace(node, x, y) {
  setStyle(node, 'translate', `${x.toFixed(1)}px ${y.toFixed(1)}px`);
}

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} children */
export function svgElement(tag, attributes = {}, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(node, name, value);
  node.append(...children);
  return node;
}

/**
 * Keeps one child of `parent` for each item. A child lives as long as its key, so it keeps its focus.
 * @template Item
 * @param {HTMLElement} parent
 * @param {(item: Item) => unknown} keyOf
 * @param {(item: Item) => { node: HTMLElement, update?: (item: Item) => void }} create
 * @returns {(items: readonly Item[] | null | undefined) => void}
 */
export function keyedList(parent, keyOf, create) {
  /** @type {Map<unknown, ReturnType<typeof create>>} */
  const rows = new Map();
  return (items) => {
    const wanted = new Map(items?.map((item) => [keyOf(item), item]));
    for (const [key, row] of rows) {
      if (wanted.has(key)) continue;
      row.node.remove();
      rows.delete(key);
    }
    let index = 0;
    for (const [key, item] of wanted) {
      const row = rows.get(key) ?? create(item);
      rows.set(key, row);
      row.update?.(item);
      if (parent.children[index] !== row.node) parent.insertBefore(row.node, parent.children[index] ?? null);
      index++;
    }
    setShown(parent, wanted.size);
  };
}

/** Runs `react` only when its argument differs from the last. @template Value @param {(value: Value) => void} react */
export function whenChanged(react) {
  /** @type {string | undefined | null} */
  let last = null;
  return (/** @type {Value} */ value) => {
    const text = JSON.stringify(value);
    if (text === last) return;
    last = text;
    react(value);
  };
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
