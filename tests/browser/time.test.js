// The frame loop, on a clock that the test turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, takeOverFrames } from './fixtures.js';
import { openGame } from './support.js';

test('the frame loop', async (t) => {
  const init = `(${drawNothing})(); (${takeOverFrames})();`;
  const { page } = await openGame(t, { query: 'scene=sandbox&cells=20&seed=1', init });
  const turn = (count, ms) => page.evaluate(([count, ms]) => window.turn(count, ms), [count, ms]);
  const seconds = () => page.evaluate(() => window.cellula.status().seconds);
  const bufferWidth = () => page.evaluate(() => document.querySelector('canvas').width);

  await t.test('gives the same state at 30, 60 and 144 Hz', async () => {
    await turn(1, 16);
    const results = await page.evaluate(() =>
      [30, 60, 144].map((hertz) => {
        window.cellula.restart({ scene: 'sandbox', cells: 20, seed: 1 });
        window.cellula.send({ type: 'watch', on: false });
        window.cellula.send({ type: 'feed', x: 0, y: 0 });
        window.turn(hertz / 2, 1000 / hertz);
        return [window.cellula.status().seconds, window.cellula.hash()];
      }),
    );
    assert.equal(results[0][0], 0.5);
    assert.deepEqual(results, [results[0], results[0], results[0]]);
  });

  await t.test('runs no frame while hidden, and no burst after it or after a frame of 600 s', async () => {
    const before = await seconds();
    await page.evaluate(() => window.setHidden(true));
    assert.equal(await turn(600, 1000), 0);
    await page.evaluate(() => window.setHidden(false));
    assert.equal(await turn(2, 600_000), 2);
    const gained = (await seconds()) - before;
    assert.ok(gained > 0 && gained < 0.1, `${gained} s`);
  });

  await t.test('says that it is paused, then runs no frame or animation until there is input', async () => {
    await page.keyboard.press('Space');
    const before = await seconds();
    await turn(20, 100);
    assert.ok(await page.getByRole('button', { name: /Paused/ }).isVisible());
    assert.ok((await turn(100, 16)) <= 1, 'at most the frame that the sign’s arrival asks for');
    const endless = () =>
      document
        .getAnimations()
        .filter(({ effect }) => effect.getComputedTiming().iterations === Number.POSITIVE_INFINITY).length;
    assert.equal(await page.evaluate(endless), 0);
    await page.mouse.move(500, 300);
    assert.equal(await turn(3, 16), 3);
    assert.equal(await seconds(), before);
    await page.keyboard.press('Space');
    await turn(6, 1000 / 60);
    assert.ok((await seconds()) > before);
  });

  await t.test('gives up resolution while frames are slow, and takes it back', async () => {
    await turn(30, 100);
    const lowered = await bufferWidth();
    assert.ok(lowered < 960, `${lowered} px`);
    await page.evaluate(() => {
      window.cellula.draw = () => {};
    });
    await turn(1100, 18);
    assert.ok((await bufferWidth()) > lowered);
  });
});
