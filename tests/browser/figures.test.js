import assert from 'node:assert/strict';
import { test } from 'node:test';
import { disc } from '../drawings.js';
import { brightness, changedShare, hideFloatTargets } from './scenery.js';
import { openGame } from './support.js';

const SIZE = 400;
const SKIN_RADIUS = 5.8; // round a disc of 19 cells

/** A paused disc of one kind, with where its middle is drawn and how large. */
async function portrait(page, letter) {
  const place = await page.evaluate(
    ({ drawing, size }) => {
      const game = window.cellula;
      game.send({ type: 'pause', on: true });
      game.send({ type: 'trial', job: 'race', drawing });
      game.draw();
      const [x, y] = [game.cells().x, game.cells().y].map(
        (axis) => axis.reduce((a, b) => a + b) / axis.length,
      );
      for (let frame = 0; frame < 60; frame++) game.frame(50);
      const { camera } = game.ask('picture');
      const toPx = (offset) => size / 2 + offset * camera.pxPerUnit;
      return { x: toPx(x - camera.x), y: toPx(y - camera.y), pxPerUnit: camera.pxPerUnit };
    },
    { drawing: disc(19, letter), size: SIZE },
  );
  return { ...place, ...(await brightness(page)) };
}

/** The share that is lit of a band round the disc, between two radii in units. */
function litBetween({ x, y, pxPerUnit, width, pixels }, inner, outer) {
  const band = pixels.filter((_, i) => {
    const units = Math.hypot((i % width) - x, i / width - y) / pxPerUnit;
    return units > inner && units < outer;
  });
  return band.filter((value) => value > 110).length / band.length;
}

async function openTank(t, options) {
  const viewport = { width: SIZE, height: SIZE };
  const { page } = await openGame(t, { query: 'scene=tank&manual=1', viewport, ...options });
  await page.addStyleTag({ content: '.tank { position: fixed !important; inset: 0 }' }); // the camera frames it
  await page.waitForFunction((least) => window.cellula.ask('picture').camera.pxPerUnit > least, SIZE / 50);
  return page;
}

test('cilia, fronds, flagella and teeth stand out from the skin, and eyes lie within it', async (t) => {
  const page = await openTank(t);
  const eyes = await portrait(page, 'n');
  assert.ok(litBetween(eyes, 0, SKIN_RADIUS) > 0.4);
  const bare = litBetween(eyes, SKIN_RADIUS + 0.4, 7.5);
  for (const letter of 'olms') {
    const lit = litBetween(await portrait(page, letter), SKIN_RADIUS + 0.4, 7.5);
    assert.ok(lit > bare + 0.03, `${letter} lights ${lit} of the water, against ${bare}`);
  }
});

test('flagella move by themselves, unless motion is reduced', async (t) => {
  const page = await openTank(t);
  async function change() {
    const before = await portrait(page, 'm');
    await page.evaluate(() => {
      for (let frame = 0; frame < 10; frame++) window.cellula.frame(50);
    });
    return changedShare(before, await brightness(page));
  }
  const lively = await change();
  await page.evaluate(() => window.cellula.send({ type: 'reduceMotion', on: true }));
  const calm = await change();
  assert.ok(lively > 0.01 && calm < lively / 5, `${lively} changes, and ${calm} when calm`);
});

test('without float targets a skin looks the same', async (t) => {
  const usual = await portrait(await openTank(t), 'o');
  const plain = await portrait(await openTank(t, { init: hideFloatTargets }), 'o');
  assert.ok(changedShare(usual, plain) < 0.01);
});
