// What the aquarium's tests and benchmarks share.
import { must } from './commands.js';
import { start } from './harness.js';

export const aquarium = (cells, seed = 1) => start({ scene: 'aquarium', cells, seed });

/** Runs it, and gives the least and the most that its cells and its organisms came to, as shares of what they were. */
export function watchPopulation(game, seconds) {
  const count = () => [game.status().cells, game.ask('life').organisms];
  const first = count();
  const shares = [];
  for (let elapsed = 0; elapsed < seconds; elapsed += 5) {
    game.run(5);
    shares.push(...count().map((each, i) => each / first[i]));
  }
  return { least: Math.min(...shares), most: Math.max(...shares) };
}

/** That many drawings, each as often as its species is common. */
export function sampleOf({ organisms, species }, count) {
  const all = species.flatMap((each) => Array(each.count).fill(each.drawing));
  return Array.from({ length: count }, (_, i) => all[Math.floor((organisms * (i + 0.5)) / count)]);
}

/**
 * Releases teams of drawings side by side into fresh water. For each team, gives how many of its line are alive
 * after `seconds`, with the species that have branched from it.
 */
export async function contest(teams, seed, seconds) {
  const game = await aquarium(10_000, seed);
  const { radius } = game.ask('survey');
  for (const [team, drawings] of teams.entries()) {
    for (const [i, drawing] of drawings.entries()) {
      const [angle, distance] = [
        2.4 * i + 0.2 * team,
        0.85 * radius * Math.sqrt((i + 0.5) / drawings.length),
      ];
      const place = { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
      must(game, { type: 'spawn', name: `Team ${team}`, drawing, ...place });
    }
  }
  game.run(seconds);
  const { species } = game.ask('descent');
  const rootOf = ({ name, parent }) => (parent ? rootOf(species.find((each) => each.name === parent)) : name);
  const isOf = (team) => (each) => rootOf(each).startsWith(`Team ${team}`);
  return teams.map((_, team) => species.filter(isOf(team)).reduce((sum, { count }) => sum + count, 0));
}
