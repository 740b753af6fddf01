// The game as itch.io shows it: unzipped, in a frame from another origin, inside a page that scrolls.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { pack, unpack } from '../../.tools/itch/upload.mjs';
import { drawNothing, openFromMenu } from './fixtures.js';
import { gameReady, openGame, pageUrl } from './support.js';

/** Serves one page at every path, on loopback, until the test ends. */
async function serve(t, html) {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

test('in a frame', async (t) => {
  const upload = unpack(pack({ 'index.html': await readFile(new URL(pageUrl())) }));
  const gamePort = await serve(t, upload['index.html']);
  const hostPort = await serve(
    t,
    `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 4000px"><div style="height: 140px"></div>
    <iframe src="http://localhost:${gamePort}/1/index.html?scene=sandbox&cells=50&manual=1" allow="fullscreen"
      width="800" height="400" style="border: 0"></iframe>`,
  );
  const { page } = await openGame(t, { query: 'scene=none', init: drawNothing, ready: false });
  await page.goto(`http://127.0.0.1:${hostPort}/`);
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
