// From the first frame to the first current and the first purchase, with real pointer events alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { featuresOf } from '../bot/farming.js';
import { circle, polar } from '../bot/geometry.js';
import { drawNothing, nextFrame } from './fixtures.js';
import { openGame } from './support.js';

const VIEWPORT = { width: 960, height: 540 };

test('a newcomer gets to their first evolution by following the goals', async (t) => {
  // The test turns the clock itself, and only reads the game. Every command comes from the mouse.
  const { page } = await openGame(t, {
    query: 'seed=1&manual=1',
    viewport: VIEWPORT,
    init: drawNothing,
    reducedMotion: 'reduce',
  });
  const ask = (question) => page.evaluate((type) => window.cellula.ask(type), question);
  const wait = (frames) =>
    page.evaluate((count) => {
      for (let i = 0; i < count; i++) window.cellula.frame(1000 / 60);
    }, frames);

  async function drag(points, framesEach) {
    const { camera } = await ask('picture');
    const onScreen = points.map(({ x, y }) => [
      VIEWPORT.width / 2 + (x - camera.x) * camera.pxPerUnit,
      VIEWPORT.height / 2 + (y - camera.y) * camera.pxPerUnit,
    ]);
    assert.ok(
      onScreen.every(([x, y]) => x > 0 && y > 0 && x < VIEWPORT.width && y < VIEWPORT.height),
      'it is all in view',
    );
    await page.mouse.move(...onScreen[0]);
    await page.mouse.down();
    for (const point of onScreen.slice(1)) {
      await page.mouse.move(...point);
      await wait(framesEach);
    }
    await page.mouse.up();
  }

  const line = (from, to, steps) =>
    Array.from({ length: steps + 1 }, (_, i) => ({
      x: from.x + ((to.x - from.x) * i) / steps,
      y: from.y + ((to.y - from.y) * i) / steps,
    }));

  /** Repeats `gesture` until the screen shows the next goal. */
  async function until(text, gesture) {
    for (let round = 0; (await ask('status')).goal.text !== text; round++) {
      assert.ok(round < 20, `never reached "${text}"`);
      await gesture(round);
    }
    await wait(120);
    await nextFrame(page);
    await page.getByText(text).first().waitFor();
  }

  const [spring] = featuresOf(await ask('survey'), 'spring');
  const first = await page.evaluate(() => ({
    x: window.cellula.cells().x[0],
    y: window.cellula.cells().y[0],
  }));
  await page.getByText('Drag your cell to the spring').first().waitFor();
  await drag(line(first, spring, 10), 4);
  await until('Let them multiply', () => wait(30));
  assert.ok((await ask('status')).seconds < 10);

  await until('Stir round and round', async (round) => {
    await wait(150);
    await drag(line(polar(spring, round, -10), polar(spring, round, 10), 5), 10);
  });
  await until('Draw a current to the nucleus', async () => {
    await drag(
      circle({ x: spring.x - 12, y: spring.y }, 13, { turns: 2.1 }).filter((_, i) => i % 2 === 0),
      10,
    );
    await wait(30);
  });
  assert.equal((await ask('survey')).currents[0].closed, true);

  await drag(line(spring, { x: -4, y: 0 }, 6), 2);
  await until('Buy an evolution', () => wait(120));
  await page
    .getByRole('button', { name: /Evolve/ })
    .first()
    .click();
  await page.getByRole('button', { name: /Cilia/ }).first().click();
  const { evolutions } = await ask('evolutions');
  assert.equal(evolutions.find(({ key }) => key === 'cilia').state, 'owned');
});
