// Winning a gene, at the puzzle that the goal points to.
import { currentFor, solve } from '../challenge-solver.js';

const PUZZLES = { dish_gene: 'unjam', pond_gene: 'herd' };
const READ_SECONDS = 8;
const WATCH_SECONDS = 15;
const MOST_STROKES = 100;

export function winGene(player, goal) {
  const { game } = player;
  const kind = PUZZLES[goal];
  const isDone = () => game.ask('hud').challenge.done;
  const { id } = game.ask('wild').wild.find(({ challenge }) => challenge === kind);
  player.act('dive', 4, { type: 'dive', cell: id });
  player.look(READ_SECONDS);
  player.draw('current', currentFor(game, kind));
  for (let second = 0; kind === 'unjam' && second < WATCH_SECONDS && !isDone(); second++) player.look(1);
  for (let stroke = 0; stroke < MOST_STROKES && !isDone(); stroke++) {
    const began = game.status().seconds;
    solve(game, kind, { seconds: 1 });
    player.note('gesture', 'stir', { took: game.status().seconds - began });
  }
  const [gene] = game.ask('hud').challenge.genes;
  if (gene) {
    player.act('choose gene', 5, { type: 'chooseGene', key: gene.key });
    // Its plans are made for cells with no genes.
    player.act('gene', 2, { type: 'gene', key: gene.key, on: false });
  }
  return player.act('rise', 3, { type: 'rise' });
}
