// The zoom in the real page, with real wheel events.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGame } from './support.js';

const viewport = { width: 480, height: 270 };

/** In the page: adds `shoot`, which draws and returns the pixels. */
function installShoot() {
  window.shoot = () => {
    window.cellula.draw();
    const gl = document.getElementById('canvas').getContext('webgl2');
    const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
}

test('the wheel dives into a cell and rises out of it, and the page never scrolls', async (t) => {
  const { page } = await openGame(t, { query: 'scene=sandbox&cells=7&quality=low', viewport });
  const depthIs = (depth) => page.evaluate((wanted) => window.cellula.status().path.length === wanted, depth);
  async function scrollUntil(delta, depth) {
    for (let notch = 0; !(await depthIs(depth)); notch++) {
      assert.ok(notch < 60, `the wheel never reaches depth ${depth}`);
      await page.mouse.wheel(0, delta);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
  await page.mouse.move(250, 150);
  await scrollUntil(-100, 1);
  await scrollUntil(100, 0);
  const after = await page.evaluate(() => [window.cellula.status().stored, scrollY, visualViewport.scale]);
  assert.deepEqual(after, [0, 0, 1]);
});

test('crossing a membrane changes no pixel', async (t) => {
  const { page } = await openGame(t, {
    query: 'scene=sandbox&cells=7&manual=1',
    viewport,
    init: installShoot,
  });
  const changes = await page.evaluate(() => {
    const game = window.cellula;
    // A frame of no length lets the camera follow a command without moving.
    const change = (act) => {
      const before = window.shoot();
      act();
      game.frame(0);
      return window.shoot().reduce((sum, value, i) => sum + Math.abs(value - before[i]), 0) / before.length;
    };
    const fly = (frames) => Array.from({ length: frames }, () => game.frame(1000 / 60));
    const cross = (command) => change(() => game.send(command));
    game.send({ type: 'pause', on: true });
    const { id, x, y } = game.cells();
    game.send({ type: 'frame', x: x[3], y: y[3], radius: 0.9 });
    fly(150);
    const dive = cross({ type: 'dive', cell: id[3] });
    fly(150);
    const rise = cross({ type: 'rise' });
    fly(10);
    const oneFrameOfFlight = change(() => fly(1));
    fly(150);
    return { dive, rise, enclose: cross({ type: 'enclose' }), oneFrameOfFlight };
  });
  t.diagnostic(JSON.stringify(changes));
  const { oneFrameOfFlight, ...crossings } = changes;
  assert.ok(oneFrameOfFlight > 1);
  for (const [name, change] of Object.entries(crossings))
    assert.ok(change < 0.1, `${name}: ${change} of 255`);
});
