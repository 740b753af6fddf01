import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGame } from './support.js';

/** In the page: `picture()` draws and reads the canvas; `change(a, b)` is their mean difference, 0 to 255. */
function addEyes() {
  window.picture = () => {
    const gl = document.getElementById('canvas').getContext('webgl2');
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    window.cellula.draw();
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  window.change = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / (0.75 * a.length);
  window.litShare = (pixels) =>
    pixels.filter((value, i) => i % 4 === 2 && value > 90).length / (pixels.length / 4);
}

async function openSandbox(t, cells, options = {}) {
  const query = { scene: 'sandbox', cells, manual: 1, quality: 'high' };
  const { page } = await openGame(t, { query, viewport: { width: 400, height: 300 }, ...options });
  await page.evaluate(addEyes);
  return page;
}

test('each effect switch changes the picture, and switching it back restores it', async (t) => {
  const page = await openSandbox(t, 7);
  const results = await page.evaluate(() => {
    const { cellula, picture, change } = window;
    // Some cells are dividing, some pressed together and some moving, so every effect has work to do.
    cellula.send({ type: 'feed', x: 0, y: 0 });
    cellula.run(1.3);
    for (let tick = 0; tick < 4; tick++) {
      cellula.send({ type: 'stir', x: 0, y: 0, dx: 20, dy: 0 });
      cellula.run(1 / 60);
    }
    const usual = picture();
    return cellula.ask('hud').switches.map(({ key, on }) => {
      cellula.send({ type: 'switch', key, on: !on });
      const off = change(usual, picture());
      cellula.send({ type: 'switch', key, on });
      return { key, off, back: change(usual, picture()) };
    });
  });
  assert.ok(results.length >= 10);
  for (const { key, off, back } of results) {
    assert.ok(off > 0.02, `${key} changed the picture by only ${off}`);
    assert.equal(back, 0, key);
  }
});

test('the instant of division changes the picture about as little as the frames around it', async (t) => {
  const page = await openSandbox(t, 1);
  const { split, others } = await page.evaluate(() => {
    const { cellula, picture, change } = window;
    cellula.send({ type: 'feed', x: 0, y: 0 });
    cellula.run(1.2);
    const changes = { split: undefined, others: [] };
    let last = picture();
    for (let after = 0, tick = 0; after < 5 && tick < 120; tick++) {
      cellula.run(1 / 60);
      const now = picture();
      if (cellula.status().cells === 2 && after++ === 0) changes.split = change(last, now);
      else changes.others.push(change(last, now));
      last = now;
    }
    return changes;
  });
  // The daughters spring apart from that frame on, and slow down, so the first of those frames is the fastest.
  assert.ok(others.length > 10 && split < 1.2 * Math.max(...others), `${split} against ${others}`);
});

test('a colony shows at every size and every quality', async (t) => {
  const page = await openSandbox(t, 1);
  const shares = await page.evaluate(() => {
    const { cellula, picture, litShare } = window;
    // On this canvas, these are drawn in full, as dots and as a haze.
    return [100, 8000, 60_000].flatMap((cells) => {
      cellula.restart({ scene: 'sandbox', cells });
      return [0, 1, 2, 3].map((quality) => {
        cellula.send({ type: 'quality', value: quality });
        return { cells, quality, lit: litShare(picture()) };
      });
    });
  });
  for (const share of shares) assert.ok(share.lit > 0.12 && share.lit < 0.7, JSON.stringify(share));
});

test('the same picture returns after the context is lost', async (t) => {
  const page = await openSandbox(t, 50);
  const { lit, difference } = await page.evaluate(async () => {
    const { cellula, picture, change, litShare } = window;
    const canvas = document.getElementById('canvas');
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const before = picture();
    context.loseContext();
    await event('webglcontextlost');
    cellula.draw();
    context.restoreContext();
    await event('webglcontextrestored');
    return { lit: litShare(before), difference: change(before, picture()) };
  });
  assert.ok(lit > 0.1);
  assert.equal(difference, 0);
});

test('a device without float targets draws nearly the same picture', async (t) => {
  function hideFloatTargets() {
    const { prototype } = WebGL2RenderingContext;
    const { getExtension } = prototype;
    prototype.getExtension = function (name) {
      return name.includes('color_buffer') ? null : getExtension.call(this, name);
    };
  }
  const read = async (options) =>
    (await openSandbox(t, 50, options)).evaluate(() => window.litShare(window.picture()));
  const [usual, fallback] = [await read(), await read({ init: hideFloatTargets })];
  assert.ok(usual > 0.1 && Math.abs(fallback / usual - 1) < 0.1, `${fallback} against ${usual}`);
});
