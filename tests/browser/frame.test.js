// Keys, the wheel and full screen, when the game is in a frame of another site.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, openFromMenu } from './fixtures.js';
import { hostInFrame } from './hosting.js';
import { gameReady, openGame } from './support.js';

test('in a frame', async (t) => {
  const { page } = await openGame(t, { query: 'scene=none', init: drawNothing, ready: false });
  await page.goto(await hostInFrame(t));
  const frame = page.frames()[1];
  await gameReady(frame);
  await page.evaluate(() => scrollTo(0, 100));

  async function hostScroll() {
    await page.waitForTimeout(200); // scrolling is animated, so its absence takes a while to show
    return page.evaluate(() => scrollY);
  }

  await t.test(
    'a click outside, a click on the game, then keys: they work, and the host stays put',
    async () => {
      await page.mouse.click(900, 300);
      await page.mouse.click(500, 300);
      for (const key of ['Space', 'ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key);
      assert.equal(await frame.evaluate(() => window.cellula.ask('hud').paused), true);
      assert.equal(await hostScroll(), 100);
    },
  );

  await t.test('the wheel scrolls a panel, and never the host', async () => {
    await page.mouse.wheel(0, 300);
    await openFromMenu(frame, 'Help');
    await page.mouse.move(650, 250);
    await page.mouse.wheel(0, 5000);
    await frame.waitForFunction(() => document.querySelector('.panel-body').scrollTop > 0);
    await page.mouse.wheel(0, 5000);
    await page.keyboard.press('PageDown');
    assert.equal(await hostScroll(), 100);
    await page.mouse.move(900, 300);
    await page.mouse.wheel(0, 20);
    await page.waitForFunction(() => scrollY > 100);
  });

  await t.test('the menu goes to full screen', async () => {
    await openFromMenu(frame);
    await frame.getByRole('button', { name: 'Full screen' }).click();
    await frame.waitForFunction(
      () => document.fullscreenElement && document.querySelector('canvas').width > 800,
    );
  });
});
