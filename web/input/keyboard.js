// Turns keys into actions, panning and the keyboard's hand, and keeps them from scrolling a host page.
import { byId, clamp, whenChanged } from '../dom.js';
import { showToast } from '../hud/notices.js';
import { askForLayout, bindingFor, codeOf, isComposing, keyLabel, learnLetter } from './bindings.js';
import { createCursor } from './cursor.js';

const LONGEST_STEP_SECONDS = 0.1;

/** How far each key scrolls a panel, in its heights. @type {Record<string, number | undefined>} */
const SCROLL_KEYS = {
  ArrowUp: -0.15,
  ArrowDown: 0.15,
  ArrowLeft: 0,
  ArrowRight: 0,
  PageUp: -0.9,
  PageDown: 0.9,
  Home: -100,
  End: 100,
  Space: 0.9,
};

/** Whether the focused control has a use of its own for this key. @param {Element} target @param {string} code */
function belongsToControl(target, code) {
  if (code === 'Escape') return false;
  if (target.matches('textarea, select, input:not([type=range], [type=checkbox], [type=file])')) return true;
  if (target.matches('[type=range]')) return code in SCROLL_KEYS && code !== 'Space';
  if (target.matches('a')) return code.endsWith('Enter');
  return target.matches('button, summary, input') && (code === 'Space' || code.endsWith('Enter'));
}

/** The Latin letter that a shortcut goes by. A layout that has none lends it the one of a US keyboard. @param {KeyboardEvent} event */
export function shortcutLetter({ key, keyCode, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const lent = String.fromCharCode(keyCode);
  if (/[A-Z]/.test(lent)) return lent.toLowerCase();
  return /^[ -~]$/.test(key) ? key : code.replace('Key', '').toLowerCase();
}

/** Control or Command with Z or Y goes by the letter, as it does everywhere else. @param {KeyboardEvent} event */
function shortcutAction(event) {
  if (event.altKey) return undefined;
  return { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }[shortcutLetter(event)];
}

/** Whoever reaches the water by Tab is told once how to play without a pointer. */
function teachOnFirstTab() {
  /** @param {KeyboardEvent} event */
  function onKeyUp({ code }) {
    if (code !== 'Tab') return;
    byId('canvas').removeEventListener('keyup', onKeyUp);
    if (!byId('cursor').hidden) return;
    const moves = ['cursorUp', 'cursorLeft', 'cursorDown', 'cursorRight'].map(keyLabel).join(', ');
    showToast({
      title: 'Playing by keyboard',
      text: `${moves} move your hand. Hold ${keyLabel('press')} to press. ${keyLabel('help')} opens the help.`,
    });
  }
  byId('canvas').addEventListener('keyup', onKeyUp);
}

/**
 * @param {import('./actions.js').Actions} actions
 * @param {import('./presses.js').Presses} presses
 * @param {import('./presses.js').Send} send
 * @param {() => void} wake
 */
export function listenToKeyboard(actions, presses, send, wake) {
  /** The action of each key that is down. @type {Map<string, string>} */
  const down = new Map();
  const cursor = createCursor(presses);
  const sendPan = whenChanged((/** @type {object} */ pan) => send({ type: 'pan', ...pan }));
  let pushing = { x: 0, y: 0 };

  /** @param {string} action */
  const held = (action) => Number([...down.values()].includes(action));

  function followHeldKeys() {
    cursor.press(Boolean(held('press')));
    sendPan({
      x: clamp(held('panRight') - held('panLeft') + pushing.x, -1, 1),
      y: clamp(held('panDown') - held('panUp') + pushing.y, -1, 1),
      zoom: held('zoomIn') - held('zoomOut'),
    });
  }

  function releaseAll() {
    if (down.size === 0) return;
    if (held('press')) presses.cancelAll();
    down.clear();
    pushing = { x: 0, y: 0 };
    followHeldKeys();
  }

  /** @param {KeyboardEvent} event */
  function onShortcut(event) {
    // A Mac sends no keyup for a key that is let go under Command.
    releaseAll();
    const action = shortcutAction(event);
    if (!action) return;
    event.preventDefault();
    actions[action]();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const code = codeOf(event);
    if (code === 'Escape' && presses.cancelAll()) return event.preventDefault();
    if (event.defaultPrevented || isComposing(event) || belongsToControl(target, code)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return onShortcut(event);
    learnLetter(event);
    const binding = bindingFor(code);
    const scroll = SCROLL_KEYS[code];
    const scroller = target.closest('#panel')?.querySelector('.scrolls');
    if (binding || scroll !== undefined) event.preventDefault();
    if (scroller && scroll !== undefined && code !== 'Space')
      return scroller.scrollBy(0, scroll * scroller.clientHeight);
    if (!binding || event.repeat || (scroller && code === 'Enter')) return;
    if (!binding.held) return void actions[binding.action]();
    down.set(code, binding.action);
    followHeldKeys();
    wake();
  }

  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', (event) => down.delete(codeOf(event)) && followHeldKeys());
  addEventListener('blur', releaseAll);
  askForLayout();
  teachOnFirstTab();

  return {
    /** Call it once a frame. Says whether any key is held. @param {number} ms */
    advance(ms) {
      const heading = {
        x: held('cursorRight') - held('cursorLeft'),
        y: held('cursorDown') - held('cursorUp'),
      };
      const wasPushing = pushing.x || pushing.y;
      pushing = cursor.move(Math.min(ms / 1000, LONGEST_STEP_SECONDS), heading, Boolean(held('slow')));
      if (wasPushing || pushing.x || pushing.y) followHeldKeys();
      return down.size > 0;
    },
  };
}
