// Save, load and continue is the same as unbroken play.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { createDice, playStep } from '../random-play.js';
import { must, twinOf } from '../stories.js';

/** The copy leaves for another game before each load, so that nothing of its own can carry over. */
async function reload(copy, file) {
  copy.restart({ scene: 'lava' });
  assert.deepEqual(await copy.load(file), { ok: true });
}

const ROUTES = [
  {
    options: { scene: 'sandbox', cells: 30, seed: 6 },
    mustTry: ['feed', 'dive', 'enclose', 'name', 'look', 'draw', 'plant'],
  },
  {
    options: { scene: 'sandbox', cells: 2500, seed: 2 },
    steps: 60,
    mostCells: 3000,
    mustTry: ['stir', 'look'],
  },
  { options: { scene: 'story', seed: 3 }, mustTry: ['stir'] },
  { options: { scene: 'story', seed: 5 }, botSeconds: 240, mustTry: ['draw', 'erase', 'undo'] },
  { options: { scene: 'bloom', cells: 600, seed: 4 }, steps: 60, mustTry: ['stir'] },
];

for (const { options, steps = 200, botSeconds = 0, mostCells, mustTry } of ROUTES) {
  test(`saves at random moments change nothing: ${Object.values(options).join(', ')}`, async () => {
    const dice = createDice(options.seed);
    const [unbroken, broken] = [await start(options), await start(options)];
    if (botSeconds) await play(unbroken, { stop: ({ seconds }) => seconds >= botSeconds });
    await reload(broken, await unbroken.save());
    const done = new Set();
    for (let step = 0; step < steps; step++) {
      const { command, results } = playStep([unbroken, broken], dice, { mostCells });
      assert.deepEqual(results[1], results[0]);
      assert.equal(broken.hash(), unbroken.hash(), `after step ${step}, ${JSON.stringify(command)}`);
      if (results[0].ok) done.add(command.type);
      if (dice.chance(0.3)) await reload(broken, await broken.save());
    }
    assert.deepEqual(broken.status(), unbroken.status());
    for (const type of mustTry) assert.ok(done.has(type), `the route never managed a ${type}`);
  });
}

test('a save on any tick of a division continues exactly', async () => {
  const options = { scene: 'sandbox', cells: 1 };
  const [unbroken, broken] = [await start(options), await start(options)];
  for (const game of [unbroken, broken]) game.send({ type: 'feed', x: 0, y: 0 });
  for (let tick = 0; unbroken.status().cells < 3; tick++) {
    assert.ok(tick < 1200, 'the cell never divided');
    await reload(broken, broken.saveAtOnce());
    for (const game of [unbroken, broken]) game.run(1 / 60);
    assert.equal(broken.hash(), unbroken.hash());
  }
});

for (const flight of [{ type: 'flyInto', cell: 2 }, { type: 'enclose' }]) {
  test(`a save while the camera flies continues exactly: ${flight.type}`, async () => {
    const unbroken = await start({ scene: 'sandbox', cells: 20 });
    const copy = await start();
    assert.ok(unbroken.send(flight).ok);
    for (let moment = 0; moment < 12; moment++) {
      for (let frame = 0; frame < 15; frame++) unbroken.frame(1000 / 60);
      await reload(copy, await unbroken.save());
      for (const game of [unbroken, copy]) game.run(0.1);
      assert.equal(copy.hash(), unbroken.hash());
    }
    assert.equal(copy.status().path.length + copy.status().scale, 1);
  });
}

test('a save holds the game as it was at the call', async () => {
  const game = await start({ scene: 'sandbox', cells: 3000 });
  const hash = game.hash();
  const saves = [game.save(), game.saveText()];
  assert.equal(game.hash(), hash);
  game.run(0.1);
  for (const save of await Promise.all(saves)) {
    await reload(game, save);
    assert.equal(game.hash(), hash);
  }
});

test('loads take effect in the order of their calls', async () => {
  const large = await (await start({ scene: 'sandbox', cells: 5000 })).save();
  const small = await (await start({ scene: 'swarm' })).save();
  const game = await start();
  await Promise.all([game.load(large), game.load(small)]);
  assert.equal(game.status().scene, 'swarm');
});

test('a save keeps the sliders and switches of a scene, which are no part of its hash', async () => {
  const changes = {
    lava: [{ type: 'slider', key: 'count', value: 77 }],
    swarm: [
      { type: 'action', key: 'randomise' },
      { type: 'slider', key: 'count', value: 20_000 },
    ],
    sandbox: [
      { type: 'switch', key: 'ooze', on: false },
      { type: 'switch', key: 'hash', on: true },
    ],
  };
  const knobsOf = (game) => [game.ask('hud').sliders, game.ask('hud').switches];
  for (const [scene, controls] of Object.entries(changes)) {
    const [game, copy] = [await start({ scene }), await start({ scene })];
    for (const control of controls) assert.ok(game.send(control).ok);
    assert.notDeepEqual(knobsOf(copy), knobsOf(game));
    assert.equal(copy.hash(), game.hash());
    assert.ok((await copy.load(await game.save())).ok);
    assert.deepEqual(knobsOf(copy), knobsOf(game), scene);
  }
});

test('a variation that is saved before its first tick goes on as it would have, on a second visit too', async () => {
  const game = await start({ scene: 'sandbox', cells: 3000 });
  game.run(1);
  for (const command of [
    { type: 'enclose' },
    { type: 'count', cells: 5 },
    { type: 'dive', cell: 3 },
    { type: 'rise' },
    { type: 'dive', cell: 3 },
  ])
    must(game, command);
  const twin = await twinOf(game);
  for (const each of [game, twin]) each.run(1);
  assert.equal(twin.hash(), game.hash());
});
