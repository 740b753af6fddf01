// Starting points and experiments that the story's tests share.
import { readFile } from 'node:fs/promises';
import { random } from './bench/yardstick.js';
import { exposedPoint, featuresOf, nucleusOf, sweepStrays } from './bot/farming.js';
import { bearing, cellsOf, circle, polar } from './bot/geometry.js';
import { Player } from './bot/player.js';
import { route } from './bot/route.js';
import { must } from './commands.js';
import { start } from './harness.js';

export { must, mustRefuse } from './commands.js';

/** Where the bot's save from the first moment of `act` is kept. Tests play on from format 1, to hold that it can be. */
export const savePath = (act, format = 1) => new URL(`saves/v${format}-${act}.cellula`, import.meta.url);

/** A game at the start of `act`. */
export async function startAt(act, format = 1) {
  const game = await start();
  const loaded = await game.load(await readFile(savePath(act, format)));
  if (!loaded.ok) throw new Error(`The save of the ${act} does not open: ${loaded.reason}`);
  return game;
}

export async function twinOf(game) {
  const twin = await start();
  await twin.load(await game.save());
  return twin;
}

export const draw = (game, points) => must(game, { type: 'draw', points: points.map(({ x, y }) => [x, y]) });

/** The mean biomass a second over the next `seconds`. */
export function incomeOver(game, seconds) {
  const before = game.status().biomass;
  game.run(seconds);
  return (game.status().biomass - before) / seconds;
}

/** The income of two twins of `game`, one watched and one not, as `{ watched, away }`. */
export async function incomeWatchedAndAway(game, seconds) {
  const [watched, away] = [await twinOf(game), await twinOf(game)];
  must(watched, { type: 'look', x: 0, y: 0, radius: 2 * (game.ask('survey').radius || 1000) });
  must(away, { type: 'look', x: 1e6, y: 1e6, radius: 50 });
  return { watched: incomeOver(watched, seconds), away: incomeOver(away, seconds) };
}

export function eraseEverything(game, { keepOrganisms = false } = {}) {
  for (;;) {
    const survey = game.ask('survey');
    const mould = keepOrganisms ? undefined : survey.moulds[0];
    if (!mould && survey.currents.length === 0) return;
    const { x, y } = mould ?? exposedPoint(survey, survey.currents[0]);
    must(game, { type: 'erase', x, y });
  }
}

/** A new story, `seconds` after its first cell was carried to the spring. */
export async function colonyOnFirstSpring(seconds) {
  const game = await start();
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  new Player(game).drag('carry', [cellsOf(game)[0], spring], 10);
  game.run(seconds);
  return { game, spring };
}

/** A loop that crosses the spring, on its far side from the nucleus. */
export const ringOver = (spring) => circle(polar(spring, bearing({ x: 0, y: 0 }, spring), 14), 14);

/** Washes every spring out into the nucleus, and rakes what is left after it. */
function spendStock(game, strokes) {
  const survey = game.ask('survey');
  const nucleus = nucleusOf(survey) ?? { x: 0, y: 0 };
  for (const spring of featuresOf(survey, 'spring').filter(({ taken }) => taken > 1)) {
    game.send({ type: 'draw', points: route(survey, [spring], nucleus).map(({ x, y }) => [x, y]) });
  }
  const player = new Player(game);
  for (let stroke = 0; stroke < strokes && sweepStrays(player, game.ask('survey')); stroke++);
  eraseEverything(game);
}

/** Erases everything, spends the stock of cells and of biomass, and builds nonsense. */
export function vandalise(game, seed, { strokes = 40 } = {}) {
  const next = random(seed);
  const reach = game.ask('survey').radius || 400;
  const anywhere = () => [(2 * next() - 1) * 0.7 * reach, (2 * next() - 1) * 0.7 * reach];
  eraseEverything(game);
  spendStock(game, strokes);
  for (const { key } of game.status().offers.toReversed()) game.send({ type: 'buy', key });
  for (let i = 0; i < 12; i++) game.send({ type: 'draw', points: [anywhere(), anywhere(), anywhere()] });
  for (let i = 0; i < 4; i++) {
    for (const kind of game.ask('survey').plantable) {
      const [x, y] = anywhere();
      game.send({ type: 'plant', kind, x, y });
    }
  }
  game.run(10);
}
