import assert from 'node:assert/strict';
import { test } from 'node:test';
import { currentFor, enter, solve } from '../challenge-solver.js';
import { start } from '../harness.js';

const KINDS = ['herd', 'unjam', 'sort'];

async function inside(kind, seed = 1) {
  const game = await start({ scene: 'sandbox', seed });
  assert.ok(enter(game, kind).ok);
  return game;
}

const challengeOf = (game) => game.ask('hud').challenge;
const genesOn = (game) =>
  game
    .ask('genes')
    .genes.filter((gene) => gene.on)
    .map((gene) => gene.key);

function placesById(game) {
  const { id, x, y } = game.cells();
  return Array.from(id, (cell, i) => [cell, x[i], y[i]]).sort((a, b) => a[0] - b[0]);
}

test('a solved challenge is known as that from outside, also after a load', async () => {
  const game = await inside('herd');
  const [id] = game.status().path;
  assert.ok(solve(game, 'herd').done);
  game.send({ type: 'rise' });
  const copy = await start();
  assert.ok((await copy.load(await game.save())).ok);
  const solved = copy.ask('wild').wild.filter((microbe) => microbe.solved);
  assert.deepEqual(
    solved.map((microbe) => microbe.id),
    [id],
  );
});

for (const kind of KINDS) {
  test(`${kind} is solved by stirring`, async () => {
    for (let seed = 1; seed <= 4; seed++)
      assert.ok(solve(await inside(kind, seed), kind).done, `seed ${seed}`);
  });

  test(`${kind} is not solved by waiting`, async () => {
    const game = await inside(kind);
    game.send({ type: 'stir', x: 0, y: 0, dx: 1, dy: 0 });
    game.run(120);
    const { seconds, progress } = challengeOf(game);
    assert.ok(seconds > 119 && progress < 0.15);
  });

  test(`${kind} goes on from a save as it would have, and a reset puts it back`, async () => {
    const game = await inside(kind);
    const first = placesById(game);
    assert.ok(solve(game, kind, { seconds: 15 }).progress > 0);
    const copy = await start({ scene: 'sandbox' });
    assert.ok((await copy.load(await game.save())).ok);
    for (const each of [game, copy]) solve(each, kind, { seconds: 5 });
    assert.equal(copy.hash(), game.hash());

    assert.ok(game.send({ type: 'reset' }).ok);
    assert.equal(challengeOf(game).progress, 0);
    assert.deepEqual(placesById(game), first);
    assert.ok(solve(game, kind).done);
  });
}

test('skipping leaves a challenge as it is, and awards nothing', async () => {
  const game = await inside('sort');
  const { progress } = solve(game, 'sort', { seconds: 15 });
  assert.ok(game.send({ type: 'skip' }).ok);
  assert.equal(challengeOf(game), null);
  assert.deepEqual(genesOn(game), []);
  for (const type of ['skip', 'reset']) assert.match(game.send({ type }).reason, /no challenge/);
  enter(game, 'sort');
  assert.equal(challengeOf(game).progress, progress);
});

test('a challenge awards one of two genes, once', async () => {
  const game = await inside('sort');
  assert.match(game.send({ type: 'chooseGene', key: 'triplets' }).reason, /not on offer/);
  const [one, other, ...more] = solve(game, 'sort').genes.map((gene) => gene.key);
  assert.ok(one !== other && more.length === 0);
  assert.match(game.send({ type: 'reset' }).reason, /Choose your gene/);
  assert.match(game.send({ type: 'chooseGene', key: 'wings' }).reason, /no gene called/);
  assert.ok(game.send({ type: 'chooseGene', key: other }).ok);
  assert.deepEqual(genesOn(game), [other]);
  assert.equal(game.send({ type: 'chooseGene', key: one }).ok, false);
  assert.match(game.send({ type: 'gene', key: one, on: true }).reason, /not found/);

  game.send({ type: 'reset' });
  const again = solve(game, 'sort');
  assert.ok(again.done && again.genes.length === 0);
});

test('genes swap freely within their slots, and are saved', async () => {
  const game = await start({ scene: 'sandbox' });
  game.send({ type: 'look', x: 0, y: 0, radius: 700 });
  const { slots } = game.ask('genes');
  const microbes = game.ask('wild').wild.filter(({ challenge }) => challenge === 'sort');
  const keys = microbes.slice(0, slots + 1).map(({ id }) => {
    game.send({ type: 'dive', cell: id });
    const { key } = solve(game, 'sort').genes[0];
    game.send({ type: 'chooseGene', key });
    game.send({ type: 'rise' });
    return key;
  });
  assert.equal(new Set(keys).size, slots + 1);
  assert.match(game.send({ type: 'gene', key: keys[slots], on: true }).reason, /Switch one off/);
  assert.ok(game.send({ type: 'gene', key: keys[0], on: false }).ok);
  assert.ok(game.send({ type: 'gene', key: keys[slots], on: true }).ok);
  const copy = await start({ scene: 'sandbox' });
  await copy.load(await game.save());
  assert.deepEqual(genesOn(copy).sort(), keys.slice(1).sort());
});

test('one loop solves Unjam far sooner than stirring, and there is no length for a second', async () => {
  const [drawn, stirred] = [await inside('unjam'), await inside('unjam')];
  const points = currentFor(drawn, 'unjam').map(({ x, y }) => [x, y]);
  assert.ok(drawn.send({ type: 'draw', points }).ok);
  const { currents, lengthLeft } = drawn.ask('survey');
  assert.ok(currents[0].closed && lengthLeft < currents[0].length / 2);
  drawn.run(0.7 * solve(stirred, 'unjam').seconds);
  assert.ok(challengeOf(drawn).done);
});
