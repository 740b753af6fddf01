import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { savePath } from '../stories.js';
import { openGame } from './support.js';

const NAME = '<b>Mine';

test('the animal is chosen from its picture, a design has a record, and the book goes to a new game and the lab', async (t) => {
  const { page } = await openGame(t, {
    query: 'manual=1&quality=low',
    viewport: { width: 800, height: 500 },
  });
  const press = (name) => page.getByRole('button', { name }).click();
  await page.evaluate(
    async ({ save, name }) => {
      await window.cellula.load(Uint8Array.from(atob(save), (letter) => letter.charCodeAt(0)));
      window.cellula.send({ type: 'design', name, drawing: ['m o n'], job: 'drive' });
    },
    { save: await readFile(savePath('body'), 'base64'), name: NAME },
  );

  await press('Choose your animal');
  await page.waitForFunction(() => {
    const canvas = document.querySelector('.animals canvas');
    return canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255;
  });
  await press(NAME);
  assert.equal(await page.evaluate(() => window.cellula.ask('survey').body.animal), NAME);

  await press('Menu');
  await press('Trials');
  await page.getByText(`${NAME}: `).waitFor();
  await press('Back');
  await press('New game');
  await press('Start again');
  await page.waitForFunction(() => window.cellula.status().act === 'drop');
  assert.equal(await page.evaluate(() => window.cellula.ask('designs').designs.at(-1).name), NAME);

  await press('Menu');
  await press('The lab');
  await page.getByRole('link', { name: /^Sandbox/ }).click();
  await page.waitForFunction(
    (name) =>
      window.cellula?.status().scene === 'sandbox' &&
      window.cellula.ask('designs').designs.at(-1).name === name,
    NAME,
  );
});
