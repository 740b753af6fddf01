// Whatever is accepted can be saved and loaded. With the budget set small, random play reaches every limit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle } from '../bot/geometry.js';
import { must, mustRefuse } from '../commands.js';
import { start } from '../harness.js';
import { createDice, randomCommand } from '../random-play.js';

/** What one command or tick may add, and what a save holds besides its universes. */
const ONE_STEP = 24_000;
const BESIDES_BYTES = 8000;

const FULL = /all that a save can/;
const LIMITS = [
  { budget: { universes: 3 }, refusal: /At most 3 universes/ },
  { budget: { cells: 1300 }, refusal: /at most 1300 cells/ },
  { budget: { links: 2 }, refusal: /At most 2 cells can lead/ },
  { budget: { bytes: 90_000 }, refusal: FULL },
  { budget: { memory: 140_000 }, refusal: FULL },
];

function assertWithinBudget(game, what) {
  const { spent, most } = game.ask('budget');
  for (const resource of Object.keys(most)) {
    const grace = ['bytes', 'memory'].includes(resource) ? ONE_STEP : 0;
    assert.ok(spent[resource] <= most[resource] + grace, `${spent[resource]} ${resource} after ${what}`);
  }
}

/** The budget's books are right: the save is no larger than they say. */
async function assertLoadsAsCounted(game, twin) {
  const { spent, visit } = game.ask('budget');
  const file = game.saveAtOnce();
  const counted = spent.bytes + visit.bytes;
  assert.ok(file.length <= counted + BESIDES_BYTES, `${file.length} bytes, counted as ${counted}`);
  assert.deepEqual(await twin.load(file), { ok: true });
  assert.deepEqual([twin.hash(), twin.ask('budget')], [game.hash(), game.ask('budget')]);
}

for (const [seed, { budget, refusal }] of LIMITS.entries()) {
  test(`random play stays within a budget of ${JSON.stringify(budget)}, and saves`, async () => {
    const dice = createDice(seed + 1);
    const [game, twin] = [await start({ scene: 'sandbox', cells: 60, seed }), await start()];
    must(game, { type: 'budget', ...budget });
    await twin.load(game.saveAtOnce());
    let refusals = 0;
    for (let step = 0; step < 300; step++) {
      const command = randomCommand(game, dice, { mostCells: 1500, mostStored: Infinity });
      const [result, again] = [game.send(command), twin.send(command)];
      assert.deepEqual(again, result);
      refusals += refusal.test(result.reason);
      if (/Release a kept cell/.test(result.reason)) assert.ok(game.ask('budget').spent.links > 0);
      const seconds = dice.pick([0, 0, 1 / 60, 0.3]);
      for (const each of [game, twin]) each.run(seconds);
      assertWithinBudget(game, `step ${step}, ${command.type}`);
      if (step % 10 > 0) continue;
      assert.equal(twin.hash(), game.hash(), `step ${step}`);
      await assertLoadsAsCounted(game, twin);
    }
    assert.ok(refusals > 2, `the limit was met ${refusals} times`);
  });
}

test('births stop at the limit, and the water goes on', async () => {
  const game = await start({ scene: 'sandbox', cells: 500 });
  must(game, { type: 'budget', cells: 2050 });
  const steps = [
    { type: 'enclose' },
    { type: 'dive', cell: 1 },
    { type: 'feed', x: 0, y: 0 },
    { type: 'rise' },
  ];
  for (const command of [...steps, { type: 'count', cells: 1000 }, { type: 'dive', cell: 1 }])
    must(game, command);
  game.run(8);
  assert.equal(game.status().cells, 550);
  const before = game.cells();
  game.run(0.5);
  assert.notDeepEqual(game.cells(), before);
  mustRefuse(game, { type: 'feed', x: 0, y: 0 }, /at most 2050 cells/);
});

test('a refusal names a remedy that exists', async () => {
  const game = await start({ scene: 'sandbox', cells: 1000 });
  must(game, { type: 'budget', cells: 2050 });
  must(game, { type: 'enclose' });
  mustRefuse(game, { type: 'count', cells: 51 }, /cells. There is room for 50 here.$/);
  must(game, { type: 'count', cells: 50 });
  mustRefuse(game, { type: 'enclose' }, /founders fill it/);
  must(game, { type: 'count', cells: 30 });
  mustRefuse(game, { type: 'enclose' }, /A smaller colony would fit/);
  must(game, { type: 'count', cells: 20 });
  must(game, { type: 'enclose' });
});

test('growth stops when walled water is full, and says so', async () => {
  const game = await start({ scene: 'sandbox', cells: 2 });
  must(game, { type: 'dive', cell: 2 });
  const most = Math.floor(0.9 * game.ask('survey').radius ** 2);
  // Its inhabitants graze, so it is full only now and then.
  for (let tick = 0; game.status().cells < most; tick++) {
    assert.ok(tick < 1500, 'it never filled');
    if (tick % 120 === 0) must(game, { type: 'feed', x: 0, y: 0 });
    game.run(1 / 60);
  }
  assert.equal(game.status().cells, most);
  mustRefuse(game, { type: 'feed', x: 0, y: 0 }, /full, from wall to wall/);
});

test('names, currents and their undo history count, and taking a name away is always allowed', async () => {
  const game = await start({ scene: 'sandbox', cells: 200 });
  must(game, { type: 'budget', bytes: game.ask('budget').spent.bytes + 4000 });
  const points = circle({ x: 0, y: 0 }, 20).map(({ x, y }) => [x, y]);
  must(game, { type: 'draw', points });
  must(game, { type: 'undo' });
  let cell = 1;
  while (game.send({ type: 'name', cell, name: '🦠'.repeat(64) }).ok) cell++;
  assert.ok(cell > 5 && cell < 20);
  for (const command of [{ type: 'draw', points }, { type: 'redo' }]) mustRefuse(game, command, FULL);
  must(game, { type: 'stir', x: 0, y: 0, dx: 1, dy: 0 });
  for (const named of [1, 2]) must(game, { type: 'name', cell: named, name: '' });
  must(game, { type: 'redo' });
});

test('reading a save takes no more memory than the budget counts', async () => {
  const game = await start({ scene: 'sandbox', cells: 300 });
  const points = circle({ x: 0, y: 0 }, 20).map(({ x, y }) => [x, y]);
  const twin = await start();
  async function enclosed() {
    for (let i = 0; i < 20; i++)
      for (const command of [
        { type: 'draw', points },
        { type: 'erase', x: 20, y: 0 },
      ])
        must(game, command);
    must(game, { type: 'enclose' });
    await twin.load(game.saveAtOnce());
    return { counted: game.ask('budget').spent.memory, taken: twin.ask('memory').bytes };
  }
  const first = await enclosed();
  for (let i = 0; i < 8; i++) await enclosed();
  const last = await enclosed();
  const ratio = (last.taken - first.taken) / (last.counted - first.counted);
  assert.ok(ratio > 0.8 && ratio < 1.1, `${ratio}`);
});
