// The bench, by mouse, finger and keys: its tank, its book and its links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ask, countSwimming, onBoard, openBench, ownDesigns, press, scored, type } from './bench-support.js';
import { HOSTILE_NAME, nextFrame } from './fixtures.js';
import { gameReady, pageUrl } from './support.js';

const TRIANGLE = [' m', 'o l'];
const noteOf = (page) => page.locator('.bench-note').innerText();
const send = (page, command) => page.evaluate((fields) => window.cellula.send(fields), command);

test('in the tank', async (t) => {
  const { page } = await openBench(t, 'scene=tank&manual=1');
  const starter = await countSwimming(page);

  await t.test('a loose cell is named as the cause, and the last good body swims on', async () => {
    await page.mouse.click(...(await onBoard(page, 0.45, 0.3)));
    assert.match(await noteOf(page), /in 3 pieces/, 'the mirror paints a second');
    assert.equal(await countSwimming(page), starter);
    await press(page, 'Undo');
    assert.equal(await page.locator('.bench-note').isHidden(), true);
  });

  await t.test('stretching the ferry betters it by half, and the score is the watched trial’s', async () => {
    await press(page, 'Stretch');
    await page.mouse.move(...(await onBoard(page, 0, -0.13)));
    await page.mouse.down();
    await page.mouse.move(...(await onBoard(page, 0, -0.25)));
    await page.mouse.up();
    const { score, starterScore, limit } = await scored(page);
    assert.ok(score >= 1.5 * starterScore, `${score} against ${starterScore}`);
    assert.equal(await page.locator('.score').innerText(), score.toFixed(2));
    await page.evaluate(() => window.cellula.run(30));
    const watched = await ask(page, 'trial');
    assert.deepEqual([watched.score, watched.limit], [score, limit]);
  });

  await t.test(
    'a script’s trial comes on to the bench, and the unsaved drawing stays in the book',
    async () => {
      await send(page, { type: 'trial', job: 'race', drawing: TRIANGLE });
      await nextFrame(page);
      assert.match(await page.locator('.budget').innerText(), /^3 of/);
      assert.equal((await ask(page, 'trial')).job, 'race');
      await press(page, 'Book');
      await press(page, 'Edit My Ferry');
      assert.ok((await countSwimming(page)) > starter);
    },
  );
});

test('over a game, by keys alone', async (t) => {
  const { page } = await openBench(t, 'scene=sandbox&manual=1');
  const hash = () => page.evaluate(() => window.cellula.hash());
  await send(page, { type: 'plant', kind: 'ferry', x: 40, y: 0 });
  await send(page, { type: 'design', name: 'Taken', job: 'dig', drawing: TRIANGLE });
  await send(page, { type: 'tool', key: 'ferry' });
  await nextFrame(page);
  const before = await hash();

  await t.test('painting, and time on the bench, leave the game as it was', async () => {
    await type(page, 'KeyT', 'Digit3', 'ArrowUp', 'ArrowUp', 'Space');
    assert.equal(await countSwimming(page, 'm'), 2);
    assert.match(await page.locator('.bench-caption').innerText(), /^Pump, \d+% strong/);
    await page.evaluate(() => [1, 2, 3].map(() => window.cellula.frame(50)));
    assert.ok((await ask(page, 'bench')).progress > 0);
    await type(page, 'KeyO', 'KeyZ', 'Escape', 'Escape');
    assert.equal(await page.locator('#design-bench').isHidden(), true);
    assert.equal(await hash(), before);
  });

  await t.test('a name in use is refused, and the drawing is still there after closing', async () => {
    await type(page, 'KeyT');
    await page.getByRole('textbox', { name: 'Name' }).fill('Taken');
    await type(page, 'Enter');
    assert.match(await noteOf(page), /in use/);
    assert.deepEqual(
      (await ownDesigns(page)).map(({ cells }) => cells),
      [3],
    );
    assert.equal(await countSwimming(page, 'm'), 2);
  });

  await t.test(
    'a starter is saved as a copy, whose name stays text, and those alive can be refitted',
    async () => {
      await page.getByRole('textbox', { name: 'Name' }).fill(HOSTILE_NAME);
      await type(page, 'Enter');
      await page.getByRole('button', { name: /^Refit/ }).press('Enter');
      assert.equal((await ownDesigns(page)).find(({ name }) => name === HOSTILE_NAME).living, 1);
      await nextFrame(page);
      assert.ok(!(await ask(page, 'hud')).onBench, 'the bench gives way, so that the refit is seen');
      await press(page, 'Bench');
      await page.getByRole('textbox', { name: 'Name' }).fill(`${HOSTILE_NAME}!`);
      await type(page, 'Enter');
      await page.getByRole('button', { name: 'Plant it' }).press('Enter');
      await nextFrame(page);
      assert.equal((await ask(page, 'hud')).tool, `design:${HOSTILE_NAME}!`);
      await press(page, 'Book of designs');
      assert.equal(await page.locator('.design strong').first().innerText(), `${HOSTILE_NAME}!`);
    },
  );

  await t.test('the toolbar stays short with a full book, which refuses a code', async () => {
    const { code } = await page.evaluate((drawing) => {
      for (let i = 0; i < 98; i++)
        window.cellula.send({ type: 'design', name: `No. ${i}`, job: 'ferry', drawing });
      return window.cellula.ask('writeCode', { name: 'One more', job: 'ferry', drawing });
    }, TRIANGLE);
    await page.getByLabel('A design’s code or link').fill(code);
    await type(page, 'Enter');
    assert.match(await page.locator('.book [role=alert]').innerText(), /book is full/);
    assert.equal(await page.locator('.tool[data-tool^="design:"]').count(), 6);
  });
});

test('a wrapped link opens its design, and a reload loses neither the book nor a drawing', async (t) => {
  const { page } = await openBench(t, 'scene=tank');
  const { code } = await page.evaluate(
    (drawing) => window.cellula.ask('writeCode', { name: 'Gift', job: 'dig', drawing }),
    TRIANGLE,
  );
  await page.goto(`${pageUrl('scene=tank&quality=low')}#design=${code.replace(/.{9}/g, '$&%0D%0A%3E%20')}`);
  await page.waitForFunction(() => window.cellula?.ask('swimmer').job === 'dig');
  await press(page, 'Save');
  await type(page, 'Digit4', 'ArrowRight', 'Space');
  assert.ok((await countSwimming(page, 's')) > 0);
  await page.waitForTimeout(1500); // a beat of the autosave
  await page.reload();
  await gameReady(page);
  assert.deepEqual(
    (await ownDesigns(page)).map(({ name }) => name),
    ['Gift'],
  );
  assert.ok((await countSwimming(page, 's')) > 0);
});

/** In the page: the bench's controls that are off screen, under another, or too small for a finger. */
function findFaults() {
  return [...document.querySelectorAll('#design-bench :is(button, input, select)')].flatMap((node) => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const isOnTop = node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return width === 0 || (isOnTop && fits && Math.min(width, height) >= 43.5)
      ? []
      : [node.ariaLabel ?? node.textContent];
  });
}

test('a finger can reach every control, and paint, on a small screen', async (t) => {
  const { page } = await openBench(t, 'scene=tank&manual=1', { hasTouch: true, isMobile: true });
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [768, 1024],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    await nextFrame(page);
    assert.deepEqual(await page.evaluate(findFaults), [], `${width} by ${height}`);
  }
  await page.getByRole('button', { name: 'Nerve' }).tap();
  await page.touchscreen.tap(...(await onBoard(page, 0, -0.1)));
  assert.equal(await countSwimming(page, 'n'), 2);
});
