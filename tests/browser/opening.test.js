// From the first frame to the first current and the first purchase, with real input events alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, takeOverFrames } from './fixtures.js';
import { fingerHand, keyboardHand, mouseHand, playOpening } from './hands.js';
import { openGame } from './support.js';

const WAYS = [
  ['a mouse', mouseHand, {}],
  [
    'a finger, on a phone',
    fingerHand,
    { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  ],
  ['the keyboard', keyboardHand, {}],
];

for (const [name, createHand, device] of WAYS) {
  test(`the opening can be played with ${name}`, async (t) => {
    const init = `(${drawNothing})(); (${takeOverFrames})();`;
    const { page, context } = await openGame(t, { query: 'seed=1', init, ...device });
    await page.evaluate(() => {
      window.cellula.draw = () => {};
    });
    await playOpening(page, createHand(page, await context.newCDPSession(page)));
    const { evolutions } = await page.evaluate(() => window.cellula.ask('evolutions'));
    assert.equal(evolutions.filter(({ state }) => state === 'owned').length, 1);
  });
}
