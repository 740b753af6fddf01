// Hands on the bench, for its tests.
import { drawNothing, nextFrame } from './fixtures.js';
import { openGame } from './support.js';

export async function openBench(t, query, options = {}) {
  const game = await openGame(t, {
    query: `${query}&quality=low`,
    init: drawNothing,
    reducedMotion: 'reduce',
    ...options,
  });
  await nextFrame(game.page);
  return game;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const ask = (page, question) => page.evaluate((type) => window.cellula.ask(type), question);
export const ownDesigns = async (page) =>
  (await ask(page, 'designs')).designs.filter(({ starter }) => !starter);

/** How many cells of that letter swim in the tank. */
export async function countSwimming(page, letters = 'olmsn') {
  const { drawing } = await ask(page, 'swimmer');
  return [...drawing.join('')].filter((letter) => letters.includes(letter)).length;
}

/** A place on the board, in shares of its size from its middle. */
export async function onBoard(page, across, down) {
  const { x, y, width, height } = await page.locator('.board').boundingBox();
  return [x + width * (0.5 + across), y + height * (0.5 + down)];
}

export async function scored(page) {
  await page.waitForFunction(
    () => window.cellula.ask('bench').starterScore !== null && window.cellula.ask('bench').score !== null,
  );
  await nextFrame(page);
  return ask(page, 'bench');
}

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await nextFrame(page);
}
