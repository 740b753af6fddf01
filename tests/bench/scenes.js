// The scenes that whole frames are measured on. Each is opened by the harness of one checkout, so that another
// build can be measured beside this one.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { must } from '../commands.js';

const THIS_CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
export const CHECKOUTS = [THIS_CHECKOUT, process.env.BESIDE].filter(Boolean);
export const SCREEN = { width: 1920, height: 1080 };

/** Simulated time before any frame is timed, in which tissue and crowds come to rest. */
export const SETTLING_SECONDS = 4;

export function introduce(checkout) {
  if (checkout !== CHECKOUTS[0]) console.log(`In ${checkout}:`);
}

export const pageOf = (checkout) => resolve(checkout, 'dist/index.html');

const testsOf = (checkout, file) => import(pathToFileURL(resolve(checkout, 'tests', file)));

/** The story at the moment that the Body is whole. */
export async function wholeBody(checkout = THIS_CHECKOUT) {
  return (await testsOf(checkout, 'stories.js')).startAt('return');
}

/**
 * A farm of five blooms that the bot built, in a Pond that is full. Its trails have only just been laid again, and
 * it stays full for about 8 s.
 */
export async function fullPond(checkout = THIS_CHECKOUT) {
  const game = await labScene({}, checkout);
  const loaded = await game.load(await readFile(new URL('full-pond.cellula', import.meta.url)));
  if (!loaded.ok) throw new Error(loaded.reason);
  return game;
}

export async function labScene(options, checkout = THIS_CHECKOUT) {
  return (await testsOf(checkout, 'harness.js')).start(options);
}

/** The `frame` control that fits every cell on the screen. */
export function frameOfEveryCell(game) {
  const { x, y } = game.cells();
  const [across, down] = [x, y].map((column) => {
    const [low, high] = [Math.min, Math.max].map((pick) => column.reduce((a, b) => pick(a, b)));
    return { middle: (low + high) / 2, half: (high - low) / 2 };
  });
  const radius = 1.05 * Math.max(down.half, (across.half * SCREEN.height) / SCREEN.width);
  return { type: 'frame', x: across.middle, y: down.middle, radius };
}

/** Gives a game under node a player's screen with every cell on it. The rules wait while the camera flies. */
export function showEveryCell(game) {
  must(game, { type: 'resize', ...SCREEN, bufferWidth: SCREEN.width, bufferHeight: SCREEN.height });
  must(game, { type: 'pause', on: true });
  game.ask('picture');
  must(game, frameOfEveryCell(game));
  for (let frame = 0; frame < 60; frame++) game.frame(50);
  must(game, { type: 'pause', on: false });
  return game;
}
