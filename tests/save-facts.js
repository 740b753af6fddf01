// What a save holds, in terms that outlast its format: every later version has to find the same.
import { createHash } from 'node:crypto';
import { must, savePath } from './stories.js';

export const factsPath = (act, format) => new URL(savePath(act, format).href.replace(/cellula$/, 'json'));

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

function factsOfOpenUniverse(game) {
  const { count, id, x, y, r, kind } = game.cells();
  const cells = Array.from(id, (each, i) => [each, x[i], y[i], r[i], kind[i]]).sort((a, b) => a[0] - b[0]);
  const { currents, moulds, rocks } = game.ask('survey');
  return {
    cells: count,
    currents: currents.length,
    organisms: moulds.length,
    cellDigest: digest(cells),
    layoutDigest: digest([
      currents.map(({ points }) => points),
      moulds.map((mould) => [mould.kind, mould.awake, mould.x, mould.y]),
      rocks.map((rock) => [rock.x, rock.y, rock.r]),
    ]),
  };
}

/** It walks from the top down to the first cell and into it, and leaves `game` there. */
export function factsOf(game) {
  const { seconds, act, goal, biomass, totalCells, stored, path, firstCell } = game.status();
  const owned = game.ask('evolutions').evolutions.filter(({ state }) => state === 'owned');
  if (path.length > 0) must(game, { type: 'rise', depth: 0 });
  const universes = [factsOfOpenUniverse(game)];
  for (const cell of firstCell) {
    must(game, { type: 'dive', cell });
    universes.push(factsOfOpenUniverse(game));
  }
  const evolutions = owned
    .map(({ key }) => key)
    .sort()
    .join(' ');
  return { seconds, act, goal: goal?.key ?? null, biomass, totalCells, stored, evolutions, universes };
}
