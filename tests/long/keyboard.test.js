// The verbs that the story needs after its opening, without a pointer. opening.test.js has the rest.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { keyboardHand, openUndrawn, wait } from '../browser/hands.js';
import { savePath } from '../stories.js';

test('keys alone plant, erase, undo, and press the goal’s button to dive and to come back', async (t) => {
  const { page } = await openUndrawn(t);
  const hand = keyboardHand(page);
  const ask = (question) => page.evaluate((type) => window.cellula.ask(type), question);
  async function press(key, frames = 2) {
    await page.keyboard.press(key);
    await wait(page, frames);
  }
  async function waitUntil(isSo) {
    for (let tries = 0; !isSo(await ask('status')); tries++) {
      assert.ok(tries < 60, `never: ${isSo}`);
      await wait(page, 60);
    }
    await wait(page, 2);
  }
  async function tap({ x, y }) {
    const { camera } = await ask('picture');
    const { width, height } = page.viewportSize();
    await hand.drag([
      { x: width / 2 + (x - camera.x) * camera.pxPerUnit, y: height / 2 + (y - camera.y) * camera.pxPerUnit },
    ]);
    await wait(page, 2);
  }

  const save = await readFile(savePath('drop'), 'base64');
  await page.evaluate(
    (text) => window.cellula.load(Uint8Array.from(atob(text), (c) => c.charCodeAt(0))),
    save,
  );
  await waitUntil(({ offers }) => offers.find(({ key }) => key === 'rotifer').affordable);
  await press('KeyV');
  await hand.press(page.locator('.offer.ready', { hasText: 'Rotifer' }).first());
  await wait(page, 30);
  await press('Escape');
  assert.ok(await page.locator('#panel').isHidden());
  await press('Digit1');

  const branch = (await ask('survey')).currents.find(({ closed }) => !closed);
  const [x, y] = branch.points[Math.floor(branch.points.length / 2)];
  await press('Digit4');
  await tap({ x, y });
  const [mould] = (await ask('survey')).moulds;
  assert.equal(mould.kind, 'rotifer');
  await press('Digit3');
  await tap(mould);
  assert.deepEqual((await ask('survey')).moulds, []);
  await press('KeyZ');

  await waitUntil(({ goal }) => goal.key === 'dive');
  await press('KeyN');
  await waitUntil(({ goal, path }) => path.length === 1 && goal.key !== 'dive');
  await press('KeyN');
  await waitUntil(({ path }) => path.length === 0);
});
