// On a touch screen of any size and in any state, nothing covers anything, and what scrolls shows it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing } from './fixtures.js';
import { enter, findFaults, STATES } from './layout-faults.js';
import { openGame } from './support.js';

const SIZES = [
  [320, 568],
  [390, 844],
  [640, 360],
  [667, 375],
  [844, 340],
  [600, 500],
  [800, 500],
  [768, 1024],
  [960, 540],
  [1280, 720],
];

test('the layout', async (t) => {
  const options = { query: 'scene=sandbox&manual=1&quality=low', init: drawNothing, reducedMotion: 'reduce' };
  const { page } = await openGame(t, { ...options, hasTouch: true, isMobile: true });

  for (const [width, height] of SIZES) {
    await t.test(`holds at ${width} by ${height}`, async () => {
      await page.setViewportSize({ width, height });
      const faults = [];
      for (const [name, state] of Object.entries(STATES)) {
        await enter(page, state);
        faults.push(...(await page.evaluate(findFaults)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }

  await t.test('is set in the page’s own typefaces', async () => {
    const loaded = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
    assert.deepEqual(loaded, ['loaded', 'loaded', 'loaded']);
  });
});

test('a long book keeps the dock to one row, through which a plain wheel scrolls', async (t) => {
  const options = { query: 'scene=sandbox&cells=7&quality=low', init: drawNothing };
  const { page } = await openGame(t, { ...options, viewport: { width: 1280, height: 720 } });
  await page.evaluate(() => {
    for (let i = 0; i < 6; i++)
      window.cellula.send({ type: 'design', name: `Own ${i}`, drawing: ['o o o'], job: 'ferry' });
  });
  const moulds = page.locator('.tray.scrolls[data-more=ahead]');
  const [row, dock] = [await moulds.boundingBox(), await page.locator('.trays').boundingBox()];
  assert.equal(dock.height, row.height);
  await moulds.hover();
  await page.mouse.wheel(0, 1000);
  await page.locator('.tray.scrolls[data-more=behind]').waitFor();
});
