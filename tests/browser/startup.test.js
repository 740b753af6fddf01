// Starting, failing to start, and stopping: the player always gets a sentence, never a black or frozen page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing } from './fixtures.js';
import { gameReady, openGame, pageUrl } from './support.js';

const message = (page) => page.locator('#curtain-message p').textContent();

test('the title shows before any script runs', async (t) => {
  const { page } = await openGame(t, { javaScriptEnabled: false, ready: false });
  assert.ok(await page.getByRole('heading', { name: 'Cellula' }).isVisible());
});

test('a bad option is named, as text, and starts nothing', async (t) => {
  const { page } = await openGame(t, { query: 'manual=yes', ready: false });
  assert.match(await message(page), /`manual` must be 0 or 1/);
  for (const [query, expected] of [
    ['scene=<b>x</b>', /no scene called `<b>x<\/b>`.*sandbox/],
    ['scene=sandbox&cells=many', /`cells` must be a whole number/],
    ['scene=sandbox&cells=0', /`cells`/],
    ['seed=-1', /`seed`/],
  ]) {
    await page.goto(pageUrl(query));
    assert.match(await message(page), expected);
    assert.equal(await page.evaluate(() => window.cellula), undefined);
  }
});

test('without WebGL2, the page says what to do', async (t) => {
  const init = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const { page } = await openGame(t, { init, ready: false });
  assert.match(await message(page), /needs WebGL2\. Turn on hardware acceleration/);
});

test('without SIMD, the page says what to do', async (t) => {
  const init = () => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('invalid opcode 0xfd'));
  };
  const { page } = await openGame(t, { init, ready: false });
  assert.match(await message(page), /SIMD.*current Chrome/);
});

test('a browser that is too old is told which are new enough', async (t) => {
  const init = () => {
    CSS.supports = (condition) => !condition.includes(':has');
  };
  const { page } = await openGame(t, { init, ready: false });
  assert.match(await message(page), /too old.*Chrome 105, Firefox 121, Safari 17/);
});

test('after a trap the game says so, saves nothing, and reopens as it was', async (t) => {
  const { page } = await openGame(t, { query: 'scene=sandbox', init: drawNothing, allow: [/out of bounds/] });
  const seededName = () =>
    page.evaluate(() => {
      window.cellula.send({ type: 'inspect', x: innerWidth / 2, y: innerHeight / 2 });
      return window.cellula.ask('hud').inspected.name;
    });
  const first = await seededName();
  await page.evaluate(() => {
    const { wasm } = window.cellula;
    wasm._cellula_draw = () => wasm._cellula_copy_cells(2 ** 31 - 16, 0, 0, 0, 0);
  });
  assert.match(await message(page), /has stopped.*last good save/);
  await assert.rejects(
    page.evaluate(() => window.cellula.save()),
    /stopped after a fault/,
  );
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  await gameReady(page);
  assert.equal(await seededName(), first);
});
