// The aquarium evolves. `make bench ONLY=aquarium ARGS=evolution` does this for longer, on five seeds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aquarium, contest, sampleOf, watchPopulation } from '../evolving.js';

test('in a quarter of an hour species branch, the population and memory hold, and descendants outbreed their ancestors', async () => {
  const game = await aquarium(10_000);
  const ancestors = sampleOf(game.ask('life'), 20);
  const early = watchPopulation(game, 300);
  const { bytes } = game.ask('memory');
  const late = watchPopulation(game, 600);
  for (const { least, most } of [early, late]) assert.ok(least > 0.6 && most < 1.4, `${least} to ${most}`);
  assert.ok(game.ask('memory').bytes < 1.05 * bytes);

  const life = game.ask('life');
  assert.ok(life.generation >= 10, `generation ${life.generation}`);
  assert.ok(life.species.filter(({ count }) => count >= 0.02 * life.organisms).length >= 4);
  assert.ok(game.ask('descent').species.some(({ parent, count }) => parent && count > 0));
  const [old, evolved] = await contest([ancestors, sampleOf(life, 20)], 101, 180);
  assert.ok(evolved > old, `${evolved} descendants, ${old} ancestors`);
});
