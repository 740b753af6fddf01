// Joins every device to the engine.
import { watchDevice } from './device.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToPointer } from './pointer.js';
import { createPresses } from './presses.js';
import { listenToWheel } from './wheel.js';

/**
 * @param {HTMLCanvasElement} canvas @param {import('./actions.js').Actions} actions
 * @param {import('./presses.js').Send} send @param {() => void} wake
 */
export function listenToInput(canvas, actions, send, wake) {
  const presses = createPresses(send);
  watchDevice(wake);
  listenToPointer(canvas, presses);
  listenToWheel(send);
  // A click may change only the interface, which is also drawn by the frame.
  for (const type of ['click', 'keyup']) addEventListener(type, wake);
  return listenToKeyboard(actions, presses, send, wake);
}
