// Small parts that several pieces and panels share.
import { button, element } from '../dom.js';
import { keyLabel } from '../input/bindings.js';
import { formatCount } from '../numbers.js';
import { icon, kindIcon } from './icons.js';
import { withTooltip } from './tooltip.js';

/**
 * A round button that shows only an icon.
 * @param {{ icon: string, name: string, tip?: string, action?: string }} options `action` names its key.
 * @param {(event: MouseEvent) => void} onClick
 */
export function iconButton(options, onClick) {
  const { name, tip, action } = options;
  const node = button(icon(options.icon), onClick, { class: 'round', 'aria-label': name });
  return withTooltip(node, () => ({ title: name, text: tip, keys: action && keyLabel(action) }));
}

/** @param {import('./link.js').Link} link @param {string} label @param {() => import('../hud-model.js').Command} command */
export function commandButton(link, label, command, className = 'button') {
  return button(label, (event) => link.send(command(), event.currentTarget), { class: className });
}

/** A thin bar, filled by `setShare`. */
export function meter() {
  return element('span', { class: 'meter' });
}

/** @param {readonly import('../hud-model.js').Need[]} needs */
export function needList(needs) {
  const items = needs.map(({ kind, count }) => element('span', {}, kindIcon(kind), formatCount(count)));
  return element('span', { class: 'needs' }, ...items);
}

/** A name with a line of explanation under it. @param {import('../dom.js').Child} name @param {string} [text] */
export function entry(name, text) {
  return element('span', { class: 'entry' }, element('strong', {}, name), text && element('span', {}, text));
}

/** @param {Node | string} name @param {(on: boolean, input: HTMLInputElement) => void} onChange */
export function switchField(name, onChange) {
  const input = element('input', { type: 'checkbox', role: 'switch' });
  input.addEventListener('change', () => onChange(input.checked, input));
  return { input, node: element('label', { class: 'field' }, name, input) };
}

/** @param {string} name @param {{ least: number, most: number, step: number | string }} range */
export function sliderField(name, { least, most, step }) {
  const input = element('input', { type: 'range', min: least, max: most, step, 'aria-label': name });
  const reading = element('span', { class: 'reading', 'aria-hidden': true });
  return {
    input,
    reading,
    node: element('div', { class: 'field slider' }, element('span', {}, name), reading, input),
  };
}
