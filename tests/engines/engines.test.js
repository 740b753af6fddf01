// What must hold in every browser engine, on the built page from file://. ONLY=firefox picks one.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostInFrame } from '../browser/hosting.js';
import { start } from '../harness.js';
import { chosen, open, stopDrawing, until } from './support.js';

/** Feeds, stirs and returns the hash. It runs under node and, as text, in each page. */
function playSandbox(game = window.cellula) {
  for (let tick = 0; tick < 240; tick++) {
    const x = (tick % 40) - 20;
    const command = tick % 10 ? { type: 'stir', x, y: x / 3, dx: 30, dy: 10 } : { type: 'feed', x, y: 2 };
    const result = game.send(command);
    if (!result.ok) throw new Error(result.reason);
    game.run(1 / 30);
  }
  return game.hash();
}

function playAquarium(game = window.cellula) {
  game.run(20);
  game.send({ type: 'dive', cell: game.cells().id[0] });
  game.run(3);
  return game.hash();
}

/** Runs the start of every job's trial, with that job's starter, and returns the hashes. */
function playTrials(game = window.cellula) {
  return game.ask('designs').designs.map(({ job, drawing }) => {
    const result = game.send({ type: 'trial', job, drawing });
    if (!result.ok) throw new Error(result.reason);
    game.run(8);
    return game.hash();
  });
}

/** In a frame, which not every driver can reach: runs the game when its host asks, and tells it the cells. */
function answerHost() {
  addEventListener('message', ({ data: seconds }) => {
    window.cellula?.run(seconds);
    parent.postMessage(window.cellula?.status().cells ?? 0, '*');
  });
}

/** In the host. It gives 0 until the frame has a game. */
function askFrame(seconds) {
  return new Promise((resolve) => {
    addEventListener('message', ({ data }) => resolve(data), { once: true });
    setTimeout(resolve, 5000, 0);
    frames[0].postMessage(seconds, '*');
  });
}

/** In the page: the share of a square that is violet and brighter than water. `x` is a share of the width. */
async function violetShare(png, x) {
  const side = 80;
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(side, side).getContext('2d');
  context.drawImage(image, Math.round(side / 2 - image.width * x), Math.round((side - image.height) / 2));
  const { data } = context.getImageData(0, 0, side, side);
  let violet = 0;
  for (let i = 0; i < data.length; i += 4) violet += data[i + 2] > 110 && data[i] > data[i + 1] + 10;
  return violet / side ** 2;
}

/** Moves the mouse rightward through a colony, a few frames a step, and returns where its cells end up. */
async function meanXAfterSweep(browser, { pressed }) {
  await open(browser, { scene: 'sandbox', cells: 40, manual: 1 });
  const [x, y] = await browser.evaluate(() => [innerWidth / 2, innerHeight / 2]);
  await browser.mouse.move(x - 60, y);
  if (pressed) await browser.mouse.down();
  for (let step = 0; step < 6; step++) {
    await browser.mouse.move(x + 30 * step - 30, y);
    await browser.evaluate(() => window.cellula.frame(60));
  }
  if (pressed) await browser.mouse.up();
  return browser.evaluate(() => {
    const cells = window.cellula.cells();
    return cells.x.reduce((sum, cellX) => sum + cellX) / cells.count;
  });
}

/** In the page: how much play the newest save in the story's slot holds. */
async function newestSaveSeconds() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await answer(indexedDB.open('cellula.story-slot'));
  const entries = await answer(database.transaction('entries').objectStore('entries').getAll());
  database.close();
  return entries.at(-1)?.preview.seconds ?? 0;
}

for (const [name, startBrowser] of chosen) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await startBrowser();
      console.log(browser.version);
    });
    after(() => browser?.close());

    test('draws the cells', async () => {
      await open(browser, { scene: 'sandbox', cells: 300, manual: 1 });
      let png;
      await until('the colony is on screen', async () => {
        png = await browser.screenshot();
        return (await browser.evaluate(violetShare, png, 0.5)) > 0.5;
      });
      assert.ok((await browser.evaluate(violetShare, png, 0.1)) < 0.1, 'there is water beside the colony');
    });

    test('a drag pushes the cells', async () => {
      const hovered = await meanXAfterSweep(browser, { pressed: false });
      const dragged = await meanXAfterSweep(browser, { pressed: true });
      assert.ok(dragged > hovered + 0.1, `the cells' mean x is ${dragged}, against ${hovered}`);
    });

    test("gives node's hash for the same commands", async () => {
      const options = { scene: 'sandbox', cells: 800, seed: 5 };
      await open(browser, { ...options, manual: 1 });
      assert.equal(await browser.evaluate(playSandbox), playSandbox(await start(options)));
    });

    test("gives node's hashes for organisms at work", async () => {
      await open(browser, { scene: 'tank', manual: 1 });
      const hashes = playTrials(await start({ scene: 'tank' }));
      assert.equal(new Set(hashes).size, 10);
      assert.deepEqual(await browser.evaluate(playTrials), hashes);
    });

    test("gives node's hash for the aquarium, and for a visit to one of its cells", async () => {
      const options = { scene: 'aquarium', cells: 2000 };
      await open(browser, { ...options, manual: 1 });
      assert.equal(await browser.evaluate(playAquarium), playAquarium(await start(options)));
    });

    test('the upload plays in a frame from another origin', async (t) => {
      await browser.goto(await hostInFrame(t, `(${answerHost})()`));
      await until('the frame has a game', async () => (await browser.evaluate(askFrame, 1)) === 50);
      await until('a click has fed its cells', async () => {
        await browser.mouse.click(400, 340);
        return (await browser.evaluate(askFrame, 4)) > 50;
      });
    });

    test("its save code opens under node, and node's save opens in it", async () => {
      await open(browser, { scene: 'sandbox', cells: 100, manual: 1 });
      const hash = await browser.evaluate(playSandbox);
      const game = await start();
      assert.deepEqual(await game.load(await browser.evaluate(() => window.cellula.saveText())), {
        ok: true,
      });
      assert.equal(game.hash(), hash);

      game.run(2);
      const loaded = await browser.evaluate((code) => window.cellula.load(code), await game.saveText());
      assert.deepEqual(loaded, { ok: true });
      assert.equal(await browser.evaluate(() => window.cellula.hash()), game.hash());
    });

    test('a page that ends unheard resumes from its journal', async () => {
      await open(browser, { scene: 'sandbox' });
      await browser.evaluate(stopDrawing);
      await browser.evaluate(() => window.cellula.send({ type: 'count', cells: 77 }));
      await sleep(4000);
      await browser.evaluate(() => {
        IDBDatabase.prototype.transaction = null;
      });
      await open(browser, { scene: 'sandbox' });
      assert.equal(await browser.evaluate(() => window.cellula.status().cells), 77);
    });

    test('Space pauses the story, hiding the tab saves it, and a reload resumes it', async () => {
      const status = () => browser.evaluate(() => window.cellula.status());
      const banner = () => browser.evaluate(() => document.querySelector('.banner')?.textContent ?? '');
      await open(browser);
      assert.equal(await banner(), '');
      await browser.press(' ');
      await until('the game is paused', () => browser.evaluate(() => window.cellula.ask('hud').paused));
      await browser.evaluate(() => window.cellula.run(120));
      const left = await status();
      await browser.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      });
      await until('it is saved', async () => (await browser.evaluate(newestSaveSeconds)) >= left.seconds - 1);

      await open(browser);
      assert.equal(await banner(), '');
      const resumed = await status();
      assert.equal(resumed.seed, left.seed);
      assert.ok(resumed.seconds >= left.seconds, `it resumed at ${resumed.seconds} s, not ${left.seconds} s`);
    });
  });
}
