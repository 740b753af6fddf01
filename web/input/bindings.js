// Which key does what. Keys are named by their place on the keyboard, so that movement keys stay together
// on any layout; only their labels follow the layout.
import { changeSettings, settings } from '../settings.js';

export const TOOL_KEY_COUNT = 10;

/** @typedef {{ action: string, name: string, codes: string[], held?: boolean }} Binding */

/** @type {{ name: string, bindings: Binding[] }[]} */
export const BINDING_GROUPS = [
  {
    name: 'The hand',
    bindings: [
      { action: 'cursorUp', name: 'Hand up', codes: ['KeyI'], held: true },
      { action: 'cursorLeft', name: 'Hand left', codes: ['KeyJ'], held: true },
      { action: 'cursorDown', name: 'Hand down', codes: ['KeyK'], held: true },
      { action: 'cursorRight', name: 'Hand right', codes: ['KeyL'], held: true },
      { action: 'press', name: 'Press, while held', codes: ['KeyF', 'Enter'], held: true },
      { action: 'slow', name: 'Move it slowly', codes: ['ShiftLeft', 'ShiftRight'], held: true },
    ],
  },
  {
    name: 'The view',
    bindings: [
      { action: 'panUp', name: 'Look up', codes: ['KeyW', 'ArrowUp'], held: true },
      { action: 'panLeft', name: 'Look left', codes: ['KeyA', 'ArrowLeft'], held: true },
      { action: 'panDown', name: 'Look down', codes: ['KeyS', 'ArrowDown'], held: true },
      { action: 'panRight', name: 'Look right', codes: ['KeyD', 'ArrowRight'], held: true },
      { action: 'zoomIn', name: 'Zoom in', codes: ['KeyE', 'Equal', 'NumpadAdd'], held: true },
      { action: 'zoomOut', name: 'Zoom out', codes: ['KeyQ', 'Minus', 'NumpadSubtract'], held: true },
      { action: 'showGoal', name: 'Go to the goal', codes: ['KeyG'] },
      { action: 'rise', name: 'Rise out of this cell', codes: ['KeyB'] },
      { action: 'home', name: 'Fly to the first cell', codes: ['KeyC'] },
    ],
  },
  {
    name: 'The game',
    bindings: [
      { action: 'pause', name: 'Pause', codes: ['Space'] },
      { action: 'speed', name: 'Double speed', codes: ['KeyX'] },
      { action: 'undo', name: 'Undo', codes: ['KeyZ'] },
      { action: 'redo', name: 'Redo', codes: ['KeyY'] },
      { action: 'evolve', name: 'Evolve', codes: ['KeyV'] },
      { action: 'bench', name: 'Open the bench', codes: ['KeyT'] },
      { action: 'goalAction', name: 'Press the goal’s button', codes: ['KeyN'] },
      { action: 'randomise', name: 'Randomise, in the lab', codes: ['KeyR'] },
      { action: 'mute', name: 'Mute', codes: ['KeyM'] },
      { action: 'help', name: 'Help', codes: ['KeyH'] },
      { action: 'menu', name: 'Close, or the menu', codes: ['Escape'] },
    ],
  },
  {
    name: 'Tools',
    bindings: [
      { action: 'previousTool', name: 'Previous tool', codes: ['KeyU'] },
      { action: 'nextTool', name: 'Next tool', codes: ['KeyO'] },
      ...Array.from({ length: TOOL_KEY_COUNT }, (_, i) => ({
        action: `tool${i + 1}`,
        name: `Tool ${i + 1}`,
        codes: [`Digit${(i + 1) % 10}`],
      })),
    ],
  },
];

const BINDINGS = BINDING_GROUPS.flatMap((group) => group.bindings);

/** @type {Record<string, string | undefined>} */
const KEY_NAMES = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  Equal: '=',
  Minus: '-',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
};

/** The keyboard's layout, where the browser tells it. @type {ReadonlyMap<string, string>} */
let layout = new Map();

/** Escape and Enter go by what they mean, since systems move them and keyboards on screen give no place. @param {KeyboardEvent} event */
export function codeOf({ code, key }) {
  if (key === 'Escape' || key === 'Enter') return key;
  return code === 'Escape' && key === 'CapsLock' ? key : code;
}

/** Whether an input method has taken the key. Safari ends the composition first, and leaves only the number. @param {KeyboardEvent} event */
export function isComposing(event) {
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
  return event.isComposing || (isTyping && event.keyCode === 229);
}

/** @param {Binding} binding */
export function codesOf({ action, codes }) {
  return settings.keys[action]?.split(' ').filter(Boolean) ?? codes;
}

/** @param {string} code */
export function bindingFor(code) {
  return BINDINGS.find((binding) => codesOf(binding).includes(code));
}

/**
 * Makes `code` the binding's first key. An action that had it gets this one's old key in exchange.
 * @param {Binding} binding @param {string} code
 */
export function rebind(binding, code) {
  const [old, ...others] = codesOf(binding);
  const rival = bindingFor(code);
  const keys = { ...settings.keys, [binding.action]: [code, ...others].join(' ') };
  if (rival) {
    const codes =
      rival === binding
        ? [code, ...others.map((other) => (other === code ? old : other))]
        : codesOf(rival).map((other) => (other === code ? old : other));
    keys[rival.action] = codes.join(' ');
  }
  changeSettings({ keys });
}

/** What is printed on that key. @param {string} code */
export function codeLabel(code) {
  // AZERTY types symbols on the number row, but its keys show the digits too.
  const letter = /^(Digit|Numpad)/.test(code) ? undefined : (layout.get(code) ?? settings.letters[code]);
  return letter?.toUpperCase() ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** The label of an action's first key, or '' if it has none. @param {string} action */
export function keyLabel(action) {
  const binding = BINDINGS.find((candidate) => candidate.action === action);
  const [code] = binding ? codesOf(binding) : [];
  return code ? codeLabel(code) : '';
}

/** Only Chromium tells the layout, and not to a frame. */
export async function askForLayout() {
  try {
    layout = (await Reflect.get(navigator, 'keyboard')?.getLayoutMap()) ?? layout;
  } catch {
    // Then learnLetter finds it out, key by key.
  }
}

/** @param {KeyboardEvent} event */
export function learnLetter({ code, key, shiftKey, altKey }) {
  if (shiftKey || altKey || !/^\S$/u.test(key) || /^(Digit|Numpad|$)/.test(code)) return;
  if (codeLabel(code) === key.toUpperCase()) return;
  layout = new Map([...layout, [code, key]]);
  changeSettings({ letters: { ...settings.letters, [code]: key } });
}
