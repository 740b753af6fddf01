// A mouse, a wheel and keys in every browser engine. Only Chromium can be given a pen, two fingers, an input
// method or another layout, so those are in tests/browser/devices.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chosen, open, until } from './support.js';

/** In the page: lets the camera come to rest, and says what there is to see. */
function look() {
  const game = window.cellula;
  for (let i = 0; i < 12; i++) game.frame(100);
  const { x, pxPerUnit } = game.ask('picture').camera;
  const panel = document.querySelector('#hud').dataset.panel ?? '';
  return { x, pxPerUnit, panel, built: game.ask('survey').currents.length };
}

/** In the page: still, open water, with that tool in hand. */
function startOver(key) {
  const game = window.cellula;
  game.draw = () => {};
  game.restart({ scene: 'sandbox' });
  game.send({ type: 'reduceMotion', on: true });
  game.send({ type: 'pause', on: true });
  game.send({ type: 'frame', x: 0, y: 0, radius: 60 });
  game.send({ type: 'tool', key });
}

for (const [engine, startBrowser] of chosen) {
  test(engine, async (t) => {
    const browser = await startBrowser();
    t.after(() => browser.close());
    await open(browser, { scene: 'sandbox', manual: 1 });
    const { mouse, keyboard } = browser;
    const press = (key) => keyboard.down(key).then(() => keyboard.up(key));
    const afresh = (tool = 'draw') => browser.evaluate(startOver, tool).then(() => browser.evaluate(look));

    async function stroke(options, midway) {
      await mouse.move(400, 250);
      await mouse.down(options);
      await mouse.move(500, 250);
      await mouse.move(600, 260);
      await midway?.();
      await mouse.up(options);
      return browser.evaluate(look);
    }

    await t.test('a drag draws, and Control with Z undoes it', async () => {
      await afresh();
      assert.equal((await stroke()).built, 1);
      await keyboard.down('Control');
      await press('z');
      await keyboard.up('Control');
      assert.equal((await browser.evaluate(look)).built, 0);
    });

    await t.test('Escape calls a stroke off, and opens nothing', async () => {
      const before = await afresh();
      assert.deepEqual(await stroke(undefined, () => press('Escape')), before);
    });

    await t.test('scrolling sideways pans', async () => {
      const before = await afresh();
      await mouse.wheel({ deltaX: 120, deltaY: 0 });
      await until('it has panned', async () => (await browser.evaluate(look)).x !== before.x);
      const { x, pxPerUnit } = await browser.evaluate(look);
      assert.ok(x > before.x && pxPerUnit === before.pxPerUnit);
    });

    await t.test('a name that is typed goes to the cell that was clicked', async () => {
      await afresh('stir');
      await mouse.move(...(await browser.evaluate(() => [innerWidth / 2, innerHeight / 2])));
      await mouse.down();
      await mouse.up();
      await until('the card shows', () =>
        browser.evaluate(() => !document.querySelector('#inspector').hidden),
      );
      await browser.evaluate(() => {
        document.querySelector('#inspector .name').focus();
        document.querySelector('#inspector .name').select();
      });
      for (const key of ['a', 'm', 'Enter']) await press(key);
      const { names } = await browser.evaluate(() => window.cellula.ask('names'));
      assert.deepEqual(
        names.map(({ name, cell }) => [name, cell]),
        [['am', 1]],
      );
    });

    await t.test('the second click of a double click stays out of the water', async () => {
      await afresh('feed');
      const hash = await browser.evaluate(() => window.cellula.hash());
      await press('h');
      const middle = await browser.evaluate(() => {
        const { x, y, width, height } = document
          .querySelector('#panel [aria-label=Close]')
          .getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
      await mouse.click(...middle, { count: 2 });
      assert.equal((await browser.evaluate(look)).panel, '');
      assert.equal(await browser.evaluate(() => window.cellula.hash()), hash);
    });

    // Last, because WebKit's driver never lets go of the right button.
    await t.test('a Control drag and a right drag pan', async () => {
      const before = await afresh();
      await keyboard.down('Control');
      const control = await stroke();
      await keyboard.up('Control');
      const right = await stroke({ button: 'right' });
      assert.ok(control.x < before.x - 10 && right.x < control.x - 10);
      assert.equal(right.built, 0);
    });
  });
}
