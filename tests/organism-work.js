// What each organism achieves in a save of format 1, read through the harness alone. Every figure is the
// difference that its kind makes: the same save is run with them, and with them erased.
// tests/saves/v1-organism-work.json has the figures of the release that made those saves.
import { cellsOf, distance, pointsOf } from './bot/geometry.js';
import { must } from './commands.js';
import { fileOf } from './saved-games.js';

const [LEAF, SHELL] = [1, 3];
const STEP_SECONDS = 0.25;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Runs the game, and adds up what `sample` finds after each step. */
function sampleOver(game, seconds, sample) {
  return sum(
    Array.from({ length: seconds / STEP_SECONDS }, () => {
      game.run(STEP_SECONDS);
      return sample();
    }),
  );
}

const within = (game, disc, kind) =>
  cellsOf(game).filter((cell) => cell.kind === kind && distance(cell, disc) < disc.r);

/** How many cells of that kind come into the disc. */
function arrivals(game, seconds, disc, kind) {
  const seen = new Set(within(game, disc, kind).map(({ id }) => id));
  return sampleOver(game, seconds, () => {
    const before = seen.size;
    for (const { id } of within(game, disc, kind)) seen.add(id);
    return seen.size - before;
  });
}

/** Runs the game, and gives the change in what `read` finds in the survey. */
function gain(game, seconds, read) {
  const before = read(game.ask('survey'));
  game.run(seconds);
  return read(game.ask('survey')) - before;
}

/** The cells that lie clear of every current, spring and organism. */
function straysOf(game) {
  const { currents, features, moulds, laneHalfWidth } = game.ask('survey');
  const lanes = currents.flatMap(pointsOf).map((point) => ({ ...point, r: laneHalfWidth - 4 }));
  const places = [...lanes, ...features.filter(({ kind }) => kind === 'spring'), ...moulds];
  return cellsOf(game).filter((cell) => places.every((place) => distance(cell, place) > place.r + 6));
}

/** Erases the loops that have no branch, and counts how many of the cells that they leave reach the nucleus. */
function straysSwept(game, seconds) {
  const { currents } = game.ask('survey');
  for (const loop of currents.filter(
    ({ id, closed }) => closed && !currents.some(({ parent }) => parent === id),
  )) {
    const [{ x, y }] = pointsOf(loop);
    must(game, { type: 'erase', x, y });
  }
  const strays = new Set(straysOf(game).map(({ id }) => id));
  game.run(seconds);
  return strays.size - cellsOf(game).filter(({ id }) => strays.has(id)).length;
}

/** At the blooms that the guards keep, since raids on the others come and go by chance. */
function raidSeconds(game, seconds, guards) {
  const kept = game.ask('survey').blooms.map((bloom) => guards.some((guard) => distance(guard, bloom) < 100));
  return sampleOver(game, seconds, () => {
    const { blooms, packs } = game.ask('survey');
    const isRaided = (bloom, index) =>
      kept[index] && packs.some((pack) => !pack.fleeing && distance(pack, bloom) < bloom.r + pack.r);
    return STEP_SECONDS * blooms.filter(isRaided).length;
  });
}

/** Runs the game, and gives what `read` finds in the survey then. */
const after = (read) => (game, seconds) => {
  game.run(seconds);
  return read(game.ask('survey'));
};

/** `measure(game, seconds, places, organisms)` is the higher, the better the work is done. */
export const JOBS = {
  rotifer: {
    save: 'v1-dish-middle',
    seconds: 10,
    unit: 'length added',
    measure: after(({ lengthLeft }) => lengthLeft),
  },
  amoeba: { save: 'v1-dish-spill', seconds: 60, unit: 'strays swept', measure: straysSwept },
  worm: {
    save: 'v1-dish-junctions',
    seconds: 30,
    unit: 'Leaves kept out of the crossing lane',
    measure: (game, seconds, places) => -arrivals(game, seconds, places.pastCrossing, LEAF),
  },
  borer: {
    save: 'v1-dish-middle',
    seconds: 15,
    unit: 'area of rock ground',
    measure: (game, seconds) =>
      -gain(game, seconds, ({ rocks }) => sum(rocks.map(({ r }) => Math.PI * r * r))),
  },
  sponge: {
    save: 'v1-dish-junctions',
    seconds: 30,
    unit: 'Shells sorted down the branch',
    measure: (game, seconds, places) => arrivals(game, seconds, places.pastFork, SHELL),
  },
  beacon: {
    save: 'v1-pond-middle',
    seconds: 75, // a flock stays for some 20 s after its caller has gone
    unit: 'fry delivered',
    measure: (game, seconds) => gain(game, seconds, ({ delivered }) => delivered),
  },
  hydra: {
    save: 'v1-pond-middle',
    seconds: 90,
    unit: 'percent of raids kept off their blooms',
    measure: (game, seconds, _, guards) => -raidSeconds(game, seconds, guards),
    compare: (staffed, unstaffed) => 100 * (1 - staffed / unstaffed),
  },
  heart: {
    save: 'v1-body-middle',
    seconds: 5,
    unit: 'pressure added, over all points of the vessels',
    measure: after(({ body }) => sum(body.pressures.flat())),
  },
};

/** `{ organisms, achieved }`: how many of that kind the save has, and the difference that they make. */
export async function measureWork(start, kind, places) {
  const { save, seconds, measure, compare = (staffed, unstaffed) => staffed - unstaffed } = JOBS[kind];
  const [staffed, unstaffed] = [await start(), await start()];
  for (const game of [staffed, unstaffed]) await game.load(await fileOf(save));
  const organisms = unstaffed.ask('survey').moulds.filter((mould) => mould.kind === kind);
  for (const { x, y } of organisms) must(unstaffed, { type: 'erase', x, y });
  const achieved = compare(...[staffed, unstaffed].map((game) => measure(game, seconds, places, organisms)));
  return { organisms: organisms.length, achieved };
}
