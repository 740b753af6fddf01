// What a save holds, in terms that outlast its format: every later version has to find the same.
import { createHash } from 'node:crypto';
import { must } from './commands.js';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const keysOf = (rows, counts) =>
  rows
    .filter(counts)
    .map(({ key }) => key)
    .sort()
    .join(' ');

/** Each organism's kind. A mould that is still filling is marked with a question mark. */
const kindsOf = (moulds) => moulds.map(({ kind, awake }) => (awake ? kind : `${kind}?`)).join(' ');

function factsOfOpenUniverse(game) {
  const { id, x, y, r, kind } = game.cells();
  const { currents, moulds, rocks, features, structure } = game.ask('survey');
  // A generated universe may gain newcomers, round its structure and with higher ids.
  const cells = Array.from(id, (each, i) => [each, x[i], y[i], r[i], kind[i]])
    .filter(([each]) => !structure || each <= structure.cells)
    .sort((a, b) => a[0] - b[0]);
  const ground = [...rocks, ...features].filter(
    (place) => !structure || Math.hypot(place.x, place.y) < structure.radius + 4,
  );
  return {
    cells: cells.length,
    currents: currents.length,
    organisms: kindsOf(moulds),
    cellDigest: digest(cells),
    currentDigest: digest(currents.map(({ points }) => points)),
    organismDigest: digest(moulds.map((mould) => [mould.x, mould.y])),
    groundDigest: digest(ground.map((place) => [place.kind, place.x, place.y, place.r])),
  };
}

function goTo(game, path) {
  if (game.status().path.length > 0) must(game, { type: 'rise', depth: 0 });
  for (const cell of path) must(game, { type: 'dive', cell });
}

/** The name of the cell or microbe at the end of `path`, and what is inside it. */
function factsOfKept(game, path) {
  goTo(game, path);
  const { breadcrumb, challenge } = game.ask('hud');
  return {
    path,
    name: breadcrumb.at(-1).name,
    ...(challenge && { solved: challenge.done, genesOffered: challenge.genes.length }),
    ...factsOfOpenUniverse(game),
  };
}

function factsOfThePlayer(game) {
  const { genes } = game.ask('genes');
  const found = game.ask('guide').entries.filter((entry) => entry.found);
  const drawn = game.ask('designs').designs.filter(({ starter }) => !starter);
  return {
    ...(drawn.length > 0 && {
      designs: Object.fromEntries(drawn.map(({ name, job, drawing }) => [name, `${job} ${digest(drawing)}`])),
    }),
    evolutions: keysOf(game.ask('evolutions').evolutions, ({ state }) => state === 'owned'),
    genes: keysOf(genes, ({ owned }) => owned),
    genesOn: keysOf(genes, ({ on }) => on),
    achievements: keysOf(game.ask('achievements').achievements, ({ earned }) => earned),
    guide: Object.fromEntries(found.map(({ key, foundAs }) => [key, foundAs])),
  };
}

function factsOfFounders(game) {
  goTo(game, []);
  const universes = [factsOfOpenUniverse(game)];
  for (const cell of game.status().firstCell) {
    must(game, { type: 'dive', cell });
    universes.push(factsOfOpenUniverse(game));
  }
  return universes;
}

/**
 * It walks from the top down to the first cell and along each of `keptPaths`, and leaves `game` at the last.
 * Where a game takes no `dive`, in the finale and in the lab, only the open universe is read.
 */
export function factsOf(game, keptPaths = []) {
  const { scene, seed, seconds, act, goal, biomass, totalCells, stored, path } = game.status();
  const whole = { scene, seed, seconds, act, goal: goal?.key ?? null, biomass, totalCells, stored, path };
  const here = { ...whole, ...factsOfThePlayer(game), open: factsOfOpenUniverse(game) };
  const canTravel = ['story', 'sandbox'].includes(scene) && game.send({ type: 'visit', scale: 0 }).ok;
  if (!canTravel) return here;
  return { ...here, founders: factsOfFounders(game), kept: keptPaths.map((each) => factsOfKept(game, each)) };
}
