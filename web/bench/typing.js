// The bench's keys. While it is open they are its own, and none reaches the game behind it.
import { panelFrame } from '../hud/panels.js';
import { bindingFor, codeOf, isComposing } from '../input/bindings.js';
import { shortcutLetter } from '../input/keyboard.js';
import { rowOf, siteAt, siteNear } from './lattice.js';

/** Up and down zigzag, so that they keep to a column. @type {Record<string, ((row: number) => number) | undefined>} */
const STEPS = {
  ArrowLeft: () => siteAt(-2, 0),
  ArrowRight: () => siteAt(2, 0),
  ArrowUp: (row) => siteAt(row & 1 ? -1 : 1, -1),
  ArrowDown: (row) => siteAt(row & 1 ? -1 : 1, 1),
};

/** @type {Record<string, 'paints' | 'erases' | undefined>} */
const PRESSES = { Space: 'paints', Enter: 'paints', Delete: 'erases', Backspace: 'erases' };

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { z: 'undo', Z: 'redo', y: 'redo', s: 'save' };

/** The code of each action's key. @type {Record<string, string>} */
export const BENCH_KEYS = {
  stem: 'Digit1',
  leaf: 'Digit2',
  muscle: 'Digit3',
  shell: 'Digit4',
  nerve: 'Digit5',
  eraser: 'Digit6',
  brush: 'KeyB',
  wide: 'KeyW',
  fill: 'KeyF',
  stretch: 'KeyX',
  move: 'KeyV',
  mirror: 'KeyM',
  undo: 'KeyZ',
  redo: 'KeyY',
  zoomIn: 'Equal',
  zoomOut: 'Minus',
  fit: 'Digit0',
  restart: 'KeyR',
  save: 'KeyS',
  book: 'KeyO',
};

/**
 * @param {import('./board.js').Board} board @param {import('./sketch.js').Sketch} sketch
 * @param {Record<string, () => unknown>} actions Those of BENCH_KEYS, and `leave`.
 * @param {(refusal?: string) => void} onInput
 * @returns {(isOn: boolean) => void}
 */
export function listenToTyping(board, sketch, actions, onInput) {
  /** @param {string} code @param {boolean} repeats */
  function useBoard(code, repeats) {
    board.node.focus({ preventScroll: true });
    const wasHidden = board.cursor === undefined;
    const from = board.cursor ?? siteNear(board.lens.goal);
    board.cursor = from + (wasHidden ? 0 : (STEPS[code]?.(rowOf(from)) ?? 0));
    board.lens.reveal(board.cursor);
    board.lens.ease(Number.POSITIVE_INFINITY);
    if (STEPS[code]) sketch.drag([board.cursor]);
    else if (!repeats && !wasHidden && !sketch.stroke)
      return sketch.press(board.cursor, PRESSES[code] === 'erases' ? 'eraser' : sketch.paint);
  }

  /** @param {KeyboardEvent} event @param {boolean} inField */
  function actionOf(event, inField) {
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      const letter = shortcutLetter(event);
      const action = SHORTCUTS[event.shiftKey ? letter.toUpperCase() : letter];
      return inField && action !== 'save' ? undefined : action;
    }
    const code = codeOf(event);
    if (code === 'Escape') return 'leave';
    if (inField) return undefined;
    return (
      Object.keys(BENCH_KEYS).find((action) => BENCH_KEYS[action] === code) ??
      (bindingFor(code)?.action === 'bench' ? 'close' : undefined)
    );
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const code = codeOf(event);
    if (panelFrame.contains(target)) return;
    event.stopPropagation();
    if (isComposing(event)) return;
    const inField = target.matches('input, select');
    const action = actionOf(event, inField);
    const isPlain = !inField && !event.ctrlKey && !event.metaKey && !event.altKey;
    const isForBoard = isPlain && (STEPS[code] || (PRESSES[code] && !target.matches('button, a')));
    if (!action && !isForBoard) return;
    event.preventDefault();
    if (action && (!event.repeat || ['undo', 'redo', 'zoomIn', 'zoomOut'].includes(action)))
      actions[action]();
    onInput((isForBoard && useBoard(code, event.repeat)) || undefined);
  }

  /** @param {KeyboardEvent | FocusEvent} event */
  function onRelease(event) {
    if (event instanceof KeyboardEvent ? !PRESSES[codeOf(event)] : event.target !== window) return;
    sketch.release();
    onInput();
  }

  let listening = new AbortController();
  return (isOn) => {
    listening.abort();
    if (!isOn) return;
    listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKeyDown, options);
    addEventListener('keyup', onRelease, options);
    addEventListener('blur', onRelease, options);
  };
}
