// What each device means by its input, with real events.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, nextFrame, openFromMenu } from './fixtures.js';
import { openGame } from './support.js';

const SANDBOX = { query: 'scene=sandbox&manual=1', init: drawNothing, reducedMotion: 'reduce' };
const CONTROL = 2;
const SHIFT = 8;

/** Lets the camera come to rest, and says what there is to see. */
function look(page) {
  return page.evaluate(() => {
    const game = window.cellula;
    for (let i = 0; i < 12; i++) game.frame(100);
    const { currents, moulds } = game.ask('survey');
    const panel = document.querySelector('#hud').dataset.panel;
    return { ...game.ask('picture').camera, built: currents.length + moulds.length, panel };
  });
}

/** Still, open water, with that tool in hand. */
async function startOver(page, tool = 'draw') {
  await page.evaluate((key) => {
    const game = window.cellula;
    document.querySelector('#panel:not([hidden]) [aria-label=Close]')?.click();
    game.restart({ scene: 'sandbox' });
    game.send({ type: 'pause', on: true });
    game.send({ type: 'frame', x: 0, y: 0, radius: 60 });
    game.send({ type: 'tool', key });
  }, tool);
  const before = await look(page);
  await nextFrame(page);
  return before;
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a mouse, a trackpad and a keyboard', async (t) => {
  const { page, context } = await openGame(t, SANDBOX);
  const devTools = await context.newCDPSession(page);
  const { mouse, keyboard } = page;

  async function beginStroke(options) {
    await mouse.move(400, 150);
    await mouse.down(options);
    await mouse.move(600, 180, { steps: 2 });
  }

  async function pressKey(key) {
    for (const type of ['rawKeyDown', 'keyUp'])
      await devTools.send('Input.dispatchKeyEvent', { type, ...key });
  }

  await t.test('whatever interrupts a stroke cancels it, and does nothing else', async () => {
    const interruptions = {
      escape: () => keyboard.press('Escape'),
      'another window': () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      'the other button': () => mouse.click(600, 180, { button: 'right' }),
      'a lost release': () =>
        devTools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 610, y: 180 }),
    };
    for (const [name, interrupt] of Object.entries(interruptions)) {
      const before = await startOver(page);
      await beginStroke();
      await interrupt();
      await mouse.up();
      assert.deepEqual(await look(page), before, name);
    }
    await beginStroke();
    await mouse.up();
    assert.equal((await look(page)).built, 1);
  });

  await t.test("the same goes for the keyboard's hand", async () => {
    for (const key of ['Escape', 'Alt', undefined]) {
      await startOver(page);
      const step = key === 'Alt' ? 'KeyJ' : 'KeyL';
      await keyboard.down('KeyF');
      await keyboard.down(step);
      await page.waitForFunction(() => window.cellula.ask('hud').length.preview > 15);
      await keyboard.up(step);
      if (key) await keyboard.press(key);
      await keyboard.up('KeyF');
      const { built, panel } = await look(page);
      assert.deepEqual([built, panel], [key ? 0 : 1, undefined]);
    }
  });

  await t.test('every secondary click pans, and opens no menu wherever it ends', async () => {
    let before = await startOver(page);
    await keyboard.down('Control');
    await beginStroke();
    await mouse.up();
    await keyboard.up('Control');
    assert.ok((await look(page)).x < before.x - 20);
    assert.equal((await look(page)).built, 0);

    before = await startOver(page);
    const { x, y } = await middleOf(page.getByRole('button', { name: 'Erase' }));
    await mouse.move(x, y);
    await mouse.down({ button: 'right' });
    await mouse.move(x + 200, y - 100);
    await mouse.up({ button: 'right' });
    assert.ok((await look(page)).x < before.x - 20);
    await openFromMenu(page, 'The lab');
    // As Windows sends it: at the release, to whatever lies there.
    const opens = await page.evaluate(() =>
      document
        .querySelector('#panel a')
        .dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
    assert.equal(opens, false);
  });

  await t.test('scrolling sideways pans, and a wobble in a zoom does not', async () => {
    const before = await startOver(page);
    await mouse.move(480, 270);
    await mouse.wheel(90, 3);
    await nextFrame(page);
    const panned = await look(page);
    assert.ok(Math.abs((panned.x - before.x) * before.pxPerUnit - 90) < 1);
    assert.equal(panned.pxPerUnit, before.pxPerUnit);
    await mouse.wheel(4, 200);
    await nextFrame(page);
    const zoomed = await look(page);
    assert.ok(zoomed.pxPerUnit < 0.7 * before.pxPerUnit && Math.abs(zoomed.x - panned.x) < 0.01);
  });

  await t.test('the second click of a double click lands on nothing new', async () => {
    const before = await startOver(page, 'feed');
    const cells = () => page.evaluate(() => window.cellula.hash());
    const hash = await cells();
    for (const twice of [(x, y) => mouse.dblclick(x, y), (x, y) => mouse.click(x, y, { clickCount: 3 })]) {
      await openFromMenu(page, 'Help');
      const { x, y } = await middleOf(page.locator('#panel').getByRole('button', { name: 'Close' }));
      await twice(x, y);
      assert.equal(await cells(), hash);
      assert.deepEqual(await look(page), before);
    }
    await openFromMenu(page);
    await page.evaluate(() => {
      window.clicks = 0;
      document.querySelector('#panel').addEventListener('click', () => window.clicks++, { capture: true });
    });
    await page.getByRole('button', { name: 'Keys' }).dblclick();
    assert.equal(await page.evaluate(() => window.clicks), 1);
  });

  await t.test('Control with Z undoes on every layout', async () => {
    await startOver(page);
    await beginStroke();
    await mouse.up();
    const layouts = {
      Russian: { key: 'я', code: 'KeyZ', windowsVirtualKeyCode: 90 },
      'Greek, with no number': { key: 'ζ', code: 'KeyZ' },
      German: { key: 'z', code: 'KeyY', windowsVirtualKeyCode: 90 },
      Dvorak: { key: 'z', code: 'Slash', windowsVirtualKeyCode: 90 },
    };
    for (const [name, key] of Object.entries(layouts)) {
      await pressKey({ ...key, modifiers: CONTROL });
      assert.equal((await look(page)).built, 0, name);
      await pressKey({ ...key, modifiers: CONTROL | SHIFT });
      assert.equal((await look(page)).built, 1, name);
    }
    await pressKey({ key: ';', code: 'KeyZ', windowsVirtualKeyCode: 186, modifiers: CONTROL });
    assert.equal((await look(page)).built, 1, "Dvorak's semicolon");
  });

  const field = page.getByRole('textbox', { name: 'Name' });
  const names = () =>
    page.evaluate(() => window.cellula.ask('names').names.map(({ name, where }) => `${name} ${where}`));

  async function beginName() {
    await startOver(page, 'stir');
    await mouse.click(480, 270);
    await field.fill('');
  }

  await t.test('Enter and Escape go to an input method while it composes', async () => {
    await beginName();
    await devTools.send('Input.imeSetComposition', { text: 'さい', selectionStart: 2, selectionEnd: 2 });
    for (const key of ['Escape', 'Enter']) await pressKey({ key, code: key, windowsVirtualKeyCode: 229 });
    await devTools.send('Input.insertText', { text: '細胞' });
    // Safari's order: the composition ends, and then its key arrives.
    await pressKey({ key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
    assert.deepEqual(await names(), []);
    await keyboard.type('1');
    await keyboard.press('Enter');
    assert.deepEqual(await names(), ['細胞1 Outermost']);
  });

  await t.test('a name that is too long stays to be shortened, and Escape drops a draft', async () => {
    await beginName();
    await field.fill('n'.repeat(65));
    await keyboard.press('Enter');
    await nextFrame(page);
    assert.match(await page.locator('#tooltip').textContent(), /at most 64/);
    await keyboard.press('Backspace');
    await keyboard.press('Enter');
    await nextFrame(page);
    await field.fill('Mistake');
    await keyboard.press('Escape');
    await keyboard.press('Escape');
    assert.deepEqual(await names(), [`${'n'.repeat(64)} Outermost`]);
  });

  await t.test('zooming away gives the name to the cell on the card, and the list flies back', async () => {
    await beginName();
    await keyboard.type('Ada');
    await mouse.wheel(0, -1900);
    await nextFrame(page);
    await look(page);
    await nextFrame(page);
    const depth = () => page.evaluate(() => window.cellula.ask('hud').depth);
    assert.ok((await depth()) > 0);
    assert.deepEqual(await names(), ['Ada Outermost']);
    await openFromMenu(page, 'Names');
    await page.locator('#panel').getByRole('button', { name: 'Ada' }).press('Enter');
    await look(page);
    assert.equal(await depth(), 0);
    await page.locator('.label', { hasText: 'Ada' }).waitFor();
  });

  await t.test('Escape can be given back to the menu', async () => {
    await openFromMenu(page, 'Keys');
    const row = page.getByRole('button', { name: 'Close, or the menu' });
    for (const [code, label] of [
      ['KeyP', 'P'],
      ['Escape', 'Esc'],
    ]) {
      await row.press('Enter');
      await keyboard.press(code);
      assert.equal(await row.locator('kbd').textContent(), label);
    }
  });
});

test('a pen and fingers', async (t) => {
  const { page, context } = await openGame(t, { ...SANDBOX, hasTouch: true });
  const devTools = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  const pen = (type, x, y) =>
    devTools.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      pointerType: 'pen',
      button: 'left',
      buttons: Number(type !== 'mouseReleased'),
      clickCount: 1,
    });

  await t.test('a palm disturbs neither the stroke nor a control', async () => {
    const before = await startOver(page);
    await pen('mousePressed', 350, 150);
    await pen('mouseMoved', 450, 150);
    await touch('touchStart', { x: 700, y: 350 }, { x: 760, y: 380 });
    await touch('touchMove', { x: 600, y: 350 }, { x: 800, y: 390 });
    await touch('touchEnd');
    await touch('touchStart', await middleOf(page.getByRole('button', { name: 'Menu' })));
    await touch('touchEnd');
    await pen('mouseMoved', 600, 160);
    await pen('mouseReleased', 600, 160);
    assert.deepEqual(await look(page), { ...before, built: 1 });
  });

  await t.test('nor does one that lands before the pen comes near', async () => {
    const before = await startOver(page);
    const hover = () =>
      devTools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 300, y: 200, pointerType: 'pen' });
    await touch('touchStart', { x: 700, y: 350 });
    await touch('touchMove', { x: 500, y: 350 });
    await hover();
    await touch('touchEnd');
    assert.deepEqual(await look(page), before);
  });

  await t.test('a pinch zooms, whichever finger lies on a control', async () => {
    const control = await middleOf(page.getByRole('button', { name: 'Menu' }));
    for (const order of [(pair) => pair, (pair) => pair.toReversed()]) {
      const before = await startOver(page);
      const apart = (px) =>
        order([
          { x: control.x, y: control.y + px / 10 },
          { x: control.x - px, y: control.y + px },
        ]);
      await touch('touchStart', apart(100)[0]);
      await touch('touchStart', ...apart(100));
      for (const px of [150, 200, 300]) await touch('touchMove', ...apart(px));
      await touch('touchEnd');
      const { pxPerUnit, built, panel } = await look(page);
      assert.ok(pxPerUnit > 2.8 * before.pxPerUnit);
      assert.deepEqual([built, panel], [0, undefined]);
    }
  });

  await t.test("the words are the last device's, but a name stays as it is", async () => {
    await startOver(page, 'feed');
    await page.evaluate(() => window.cellula.send({ type: 'name', cell: 1, name: 'Click me' }));
    const tip = async () => {
      await nextFrame(page);
      await page.keyboard.press('Tab');
      await page.getByRole('button', { name: 'Hand' }).focus();
      return page.locator('#tooltip').textContent();
    };
    await page.touchscreen.tap(300, 300);
    assert.match(await tip(), /Tap anything/);
    assert.equal(await page.locator('.label[data-tone=given]').textContent(), 'Click me');
    await page.mouse.click(300, 200);
    assert.match(await tip(), /Click anything/);
  });
});

test('where only a tap starts sound, a player who drags is asked for one', async (t) => {
  // As iOS has it.
  function keepSoundLocked() {
    Object.defineProperty(BaseAudioContext.prototype, 'state', { value: 'suspended' });
  }
  const init = `(${drawNothing})(); (${keepSoundLocked})();`;
  const { page, context } = await openGame(t, { ...SANDBOX, init, hasTouch: true });
  const devTools = await context.newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: 400, y: 300 }],
    ['touchMove', { x: 500, y: 300 }],
    ['touchEnd'],
  ]) {
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await page.waitForFunction(() => document.body.textContent.includes('Tap anywhere for sound'));
});

test('the first second has a way back, and a translation stays', async (t) => {
  const { page } = await openGame(t, { ...SANDBOX, query: 'manual=1' });
  const before = await look(page);
  for (const name of ['Go to the goal', 'Drag your cell to the spring', 'The first cell']) {
    await page.evaluate(() => window.cellula.send({ type: 'slide', x: 50_000, y: 0 }));
    await look(page);
    await page.getByRole('button', { name }).click();
    assert.ok(Math.abs((await look(page)).x - before.x) < 15, name);
  }

  await page.evaluate(() => window.cellula.send({ type: 'inspect', x: 480, y: 270 }));
  await page.locator('#inspector').waitFor();
  const words = () => page.evaluate(() => document.querySelector('#layout').textContent);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('#layout'), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) walker.currentNode.data = `«${walker.currentNode.data}»`;
  });
  const translated = await words();
  await look(page);
  await nextFrame(page);
  assert.equal(await words(), translated);
});
