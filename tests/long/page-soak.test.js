// Ten minutes of random input on the page, from the Dish on, on a clock that the test turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, takeOverFrames } from '../browser/fixtures.js';
import { openGame } from '../browser/support.js';
import { startAt } from '../stories.js';

/** Keeps `window.glObjects` at the number that are alive. */
function countGlObjects() {
  const gl = WebGL2RenderingContext.prototype;
  window.glObjects = 0;
  for (const name of Object.keys(gl).filter((key) => /^(create|delete)/.test(key))) {
    const original = gl[name];
    gl[name] = function (...values) {
      window.glObjects += name.startsWith('create') ? 1 : -Boolean(values[0]);
      return original.apply(this, values);
    };
  }
}

/** Runs in the page: a minute of drags, wheels, keys and clicks. Returns any text that reads as a fault. */
function playAMinute(seed) {
  const KEYS =
    'KeyI KeyJ KeyK KeyL KeyF KeyW KeyA KeyE KeyQ KeyG KeyB KeyC KeyN KeyO KeyX KeyZ KeyY KeyV Space Escape'.split(
      ' ',
    );
  const LEAVES_THE_GAME = /Full screen|Saves|New game/;
  const canvas = document.querySelector('#canvas');
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (items) => items[below(items.length)];
  const somewhere = () => ({ clientX: below(innerWidth), clientY: below(innerHeight), bubbles: true });
  const point = (type, pointerId) =>
    canvas.dispatchEvent(new PointerEvent(type, { ...somewhere(), pointerId }));
  const key = (type, code) => canvas.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const moves = [
    () =>
      point(
        pick(['pointerdown', 'pointermove', 'pointermove', 'pointerup', 'pointercancel']),
        pick([1, 1, 1, 2]),
      ),
    () => canvas.dispatchEvent(new WheelEvent('wheel', { ...somewhere(), deltaY: below(700) - 400 })),
    () => {
      const code = pick(KEYS);
      key('keydown', code);
      window.turn(1, 1);
      key('keyup', code);
    },
    () => {
      const buttons = [...document.querySelectorAll('#hud button')];
      pick(buttons.filter((node) => node.offsetWidth && !LEAVES_THE_GAME.test(node.textContent)))?.click();
    },
  ];
  const faults = [];
  for (let step = 0; step < 300; step++) {
    pick(moves)();
    window.turn(3, 1000 / 15);
    faults.push(
      ...(document.querySelector('#game').textContent.match(/.{0,30}(NaN|Infinity|undefined|has stopped)/g) ??
        []),
    );
  }
  return faults;
}

test('ten minutes of random input bring no fault, and no growth in nodes, listeners or GL objects', async (t) => {
  const init = [drawNothing, takeOverFrames, countGlObjects].map((script) => `(${script})();`).join('');
  const { page, context } = await openGame(t, { query: 'seed=1&quality=high', init });
  const devTools = await context.newCDPSession(page);
  const code = await (await startAt('dish')).saveText();
  assert.deepEqual(await page.evaluate((code) => window.cellula.load(code), code), { ok: true });

  const counts = [];
  for (let minute = 1; minute <= 10; minute++) {
    assert.deepEqual(await page.evaluate(playAMinute, minute), []);
    await page.locator('#panel [aria-label=Close]').dispatchEvent('click');
    await devTools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    counts.push({ nodes, jsEventListeners, glObjects: await page.evaluate(() => window.glObjects) });
  }
  t.diagnostic(JSON.stringify(counts));
  // Toasts, labels and crumbs come and go, so the counts wander. A leak would outgrow these margins.
  for (const [name, margin] of Object.entries({ nodes: 400, jsEventListeners: 100, glObjects: 8 })) {
    assert.ok(
      counts.at(-1)[name] <= counts[1][name] + margin,
      `${name}: ${counts.map((count) => count[name])}`,
    );
  }
});
