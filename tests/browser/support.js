// What a browser test imports. The tests of a file share one Chromium, and each gets fresh storage:
//
//   test('the sandbox opens', async (t) => {
//     const { page } = await openGame(t, { query: 'scene=sandbox&manual=1' });
//   });
import { after } from 'node:test';
import { launchChromium } from './chromium.js';
import { openPage } from './page.js';

export { gameReady, pageUrl } from './page.js';

let launching;
after(async () => (await launching)?.close());

/** `openPage`, for the test `t`. The page closes with the test, which fails on any error or request. */
export async function openGame(t, options = {}) {
  launching ??= launchChromium();
  const game = await openPage({ browser: await launching, ...options });
  t.after(game.close);
  return game;
}
