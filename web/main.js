// Starts the game, and joins the page's parts together.
import { dropCurtain, raiseCurtain } from './curtain.js';
import { createDisplay } from './display.js';
import { byId } from './dom.js';
import { listenToPointer } from './input/pointer.js';
import { launch, readOptions } from './launch.js';
import { createLoop } from './loop.js';

async function main() {
  const { manual, start } = readOptions(location.search);
  const engine = await launch(start);
  const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
  const loop = createLoop((ms) => {
    display.fit();
    if (!manual) engine.frame(ms);
    engine.draw();
    engine.ask('hud');
    return !manual;
  });
  const display = createDisplay(canvas, engine, loop.wake);
  /** @type {any} */
  const game = new Proxy(engine, {
    get(target, name) {
      loop.wake();
      const member = Reflect.get(target, name);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
  display.fit();
  if (!manual) engine.send({ type: 'watch', on: true });
  listenToPointer(
    canvas,
    (message) => game.send(message),
    () => 1,
  );
  const held = new Set();
  /** @param {string[]} codes */
  const any = (...codes) => Number(codes.some((code) => held.has(code)));
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    held[event.type === 'keydown' ? 'add' : 'delete'](event.code);
    const x = any('KeyD', 'ArrowRight') - any('KeyA', 'ArrowLeft');
    const y = any('KeyS', 'ArrowDown') - any('KeyW', 'ArrowUp');
    game.send({ type: 'pan', x, y, zoom: any('KeyE') - any('KeyQ') });
  }
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
  raiseCurtain();
  Object.assign(window, { cellula: game });
}

main().catch((error) => dropCurtain(error.message));
