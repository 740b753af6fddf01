// Real input on the real engine. The inspected cell's place on screen shows where the camera is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, HOSTILE_NAME, inspectedPlace, nextFrame, openFromMenu } from './fixtures.js';
import { openGame } from './support.js';

const QUERY = 'scene=sandbox&cells=400&manual=1';
const LINE_MODE = 1;

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** Starts the scene again, and inspects a cell near the middle of the screen. */
async function startOver(page) {
  await page.evaluate(() => {
    window.cellula.restart({ scene: 'sandbox', cells: 400 });
    window.cellula.send({ type: 'inspect', x: innerWidth / 2 + 30, y: innerHeight / 2 + 20 });
  });
  return inspectedPlace(page);
}

test('mouse and keyboard', async (t) => {
  const { page, context } = await openGame(t, { query: QUERY, init: drawNothing });
  const devTools = await context.newCDPSession(page);

  async function hold(code, key) {
    await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
    await page.evaluate(() => window.cellula.frame(100));
    await devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
    return inspectedPlace(page);
  }

  await t.test(
    'every kind of wheel zooms alike, about the pointer, and never reaches the browser',
    async () => {
      const ratios = [];
      for (const [count, wheel] of [
        [1, { deltaY: -100 }],
        [100, { deltaY: -1 }],
        [1, { deltaY: -3, deltaMode: LINE_MODE }],
        [10, { deltaY: -100 / 60, ctrlKey: true }],
      ]) {
        const before = await startOver(page);
        const options = {
          ...wheel,
          clientX: Math.round(before.x),
          clientY: Math.round(before.y),
          bubbles: true,
          cancelable: true,
        };
        const reachedBrowser = await page.evaluate(
          ([count, options]) =>
            Array.from({ length: count }, () =>
              document.querySelector('canvas').dispatchEvent(new WheelEvent('wheel', options)),
            ),
          [count, options],
        );
        const after = await inspectedPlace(page);
        assert.ok(!reachedBrowser.includes(true));
        near(Math.hypot(after.x - before.x, after.y - before.y), 0, 1);
        ratios.push(after.radius / before.radius);
      }
      assert.ok(ratios[0] > 1.1);
      for (const ratio of ratios) near(ratio, ratios[0], 0.002);
    },
  );

  await t.test('a name is shown as typed, and typing it works no key', async () => {
    await startOver(page);
    await page.getByRole('textbox', { name: 'Name' }).fill(HOSTILE_NAME);
    await page.keyboard.type(' mx');
    await page.keyboard.press('Enter');
    await nextFrame(page);
    const hud = await page.evaluate(() => window.cellula.ask('hud'));
    assert.deepEqual([hud.inspected.name, hud.paused, hud.speed], [`${HOSTILE_NAME} mx`, true, 1]);
    assert.equal(await page.locator('img').count(), 0);
  });

  await t.test('on AZERTY the movement keys stay in place, and the help shows their letters', async () => {
    const before = await startOver(page);
    assert.ok((await hold('KeyW', 'z')).y > before.y + 5);
    await openFromMenu(page, 'Help');
    assert.equal(await page.locator('dt:text("Look around") + dd kbd').first().textContent(), 'Z');
  });

  await t.test('a key can be rebound, and one that is taken is swapped', async () => {
    await openFromMenu(page, 'Keys');
    await page.getByRole('button', { name: 'Look left' }).press('Enter');
    await page.keyboard.press('KeyD');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    const before = await startOver(page);
    const left = await hold('KeyD', 'd');
    assert.ok(left.x > before.x + 5);
    near((await hold('KeyA', 'a')).x, before.x, 1);
  });

  await t.test('at any pixel ratio the canvas is sharp, and a click in a corner hits its cell', async () => {
    for (const deviceScaleFactor of [1.25, 2, 3]) {
      await devTools.send('Emulation.setDeviceMetricsOverride', {
        width: 480,
        height: 320,
        deviceScaleFactor,
        mobile: false,
      });
      await startOver(page);
      await nextFrame(page);
      assert.equal(
        await page.evaluate(() => document.querySelector('canvas').width),
        480 * deviceScaleFactor,
      );
      await page.evaluate(() => window.cellula.send({ type: 'wheel', x: 240, y: 160, delta: -500 }));
      await inspectedPlace(page);
      await page.evaluate(() => {
        window.cellula.send({ type: 'inspect', x: 465, y: 305 });
        window.expected = window.cellula.ask('hud').inspected.cell;
        window.cellula.send({ type: 'closeInspect' });
        window.cellula.send({ type: 'tool', key: 'stir' });
      });
      await page.mouse.click(465, 305);
      assert.equal((await inspectedPlace(page))?.cell, await page.evaluate(() => window.expected));
    }
  });
});

test('two fingers pan and pinch', async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const { page, context } = await openGame(t, { query: QUERY, init: drawNothing, ...phone });
  const devTools = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const before = await startOver(page);
  await touch('touchStart', [before.x - 30, 300], [before.x + 30, 300]);
  await touch('touchMove', [before.x - 100, 300], [before.x + 20, 300]);
  await touch('touchEnd');
  const after = await inspectedPlace(page);
  near(after.radius / before.radius, 2, 0.05);
  near(after.x, before.x - 40, 2);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test('after a lost context the picture returns, with nothing lost', async (t) => {
  const { page } = await openGame(t, {
    query: 'scene=sandbox&cells=20&manual=1',
    viewport: { width: 240, height: 160 },
  });
  const look = () =>
    page.evaluate(() => {
      window.cellula.draw();
      return [window.cellula.hash(), document.querySelector('canvas').toDataURL()];
    });
  const before = await look();
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    context.loseContext();
    await next('webglcontextlost');
    window.cellula.draw();
    context.restoreContext();
    await next('webglcontextrestored');
  });
  const after = await look();
  assert.ok(before[1].length > 10_000, 'the picture is not blank');
  assert.ok(after[0] === before[0] && after[1] === before[1]);
});
