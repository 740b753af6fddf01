// Wild bodies and the aquarium, by the page's own buttons.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawNothing, HOSTILE_NAME, nextFrame, openFromMenu } from './fixtures.js';
import { openGame } from './support.js';

test('in the aquarium', async (t) => {
  const { page } = await openGame(t, {
    query: 'scene=aquarium&cells=2000&manual=1&quality=low',
    init: drawNothing,
  });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const ask = (question) => page.evaluate((type) => window.cellula.ask(type), question);
  await page.evaluate((name) => {
    window.cellula.run(5);
    window.cellula.send({ type: 'spawn', name, drawing: [' m l o', 'm l l o', ' m l o'], x: 0, y: 0 });
    window.cellula.send({ type: 'pause', on: true });
  }, HOSTILE_NAME);
  await nextFrame(page);

  await t.test('the chart, the tree and the list show every species, and a name stays text', async () => {
    await press('Species and descent');
    const { species } = await ask('descent');
    for (const each of ['.shares polygon', '.descent g'])
      assert.equal(await page.locator(`#panel ${each}`).count(), species.length);
    assert.equal(await page.locator('.species li').count(), (await ask('life')).species.length);
    assert.equal(await page.locator('.species strong', { hasText: HOSTILE_NAME }).count(), 1);
  });

  await t.test('following a species opens its card, which finds its best job and copies it', async () => {
    await press(`Follow ${HOSTILE_NAME}`);
    await page.getByText('Best job').waitFor();
    assert.equal(await page.locator('.wild-card [aria-pressed=true]').innerText(), 'Follow');
    await press('Copy to book');
    assert.equal((await ask('designs')).designs.at(-1).name, HOSTILE_NAME);
  });

  await t.test('a design from the toolbar is released with a click', async () => {
    await page.evaluate(() => window.cellula.send({ type: 'tool', key: 'hydra' }));
    await page.mouse.click(480, 270);
    assert.ok((await ask('life')).species.some(({ name }) => name === 'Hydra'));
  });

  await t.test('the speed doubles up to eight', async () => {
    for (const speed of [2, 4, 8, 1]) {
      await press('Double speed');
      await nextFrame(page);
      assert.equal((await ask('hud')).speed, speed);
    }
  });

  await t.test('the field guide opens a body that was inspected on the bench', async () => {
    await openFromMenu(page, 'Field guide');
    await press(`Open ${HOSTILE_NAME} on the bench`);
    assert.ok((await ask('hud')).onBench);
  });
});
