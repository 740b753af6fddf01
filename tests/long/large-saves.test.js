// The largest saves that the game can make, within the wasm's memory.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle } from '../bot/geometry.js';
import { must, mustRefuse } from '../commands.js';
import { start } from '../harness.js';
import { forge, takeApart } from '../save-format.js';

const MILLION = 1_000_000;

async function assertLoads(game, save, hash) {
  assert.deepEqual(await game.load(save), { ok: true });
  assert.equal(game.hash(), hash);
}

test('a million cells load over a million cells, from a file and from a code', async () => {
  const game = await start({ scene: 'sandbox', cells: MILLION });
  game.run(0.6);
  const hash = game.hash();
  const code = await game.saveText();
  await assertLoads(game, game.saveAtOnce(), hash);
  await assertLoads(game, Buffer.from(code, 'utf16le'), hash);
});

test('the fullest game loads over itself, again and again', async () => {
  const game = await start({ scene: 'sandbox', cells: MILLION });
  assert.ok(game.send({ type: 'enclose' }).ok);
  assert.ok(game.send({ type: 'count', cells: 40_000 }).ok);
  assert.ok(game.send({ type: 'dive', cell: 2 }).ok);
  const [file, hash] = [game.saveAtOnce(), game.hash()];
  for (let i = 0; i < 3; i++) await assertLoads(game, file, hash);
});

test('more saves at once than there is memory for are refused, and the game goes on', async () => {
  const game = await start({ scene: 'sandbox', cells: MILLION });
  const outcomes = await Promise.allSettled(Array.from({ length: 20 }, () => game.save()));
  assert.equal(outcomes[0].status, 'fulfilled');
  assert.match(outcomes.at(-1).reason.message, /no memory/);
  await assertLoads(game, outcomes[0].value, game.hash());
});

test('a small save that asks for room for a million cells everywhere stays within memory', async () => {
  const game = await start({ scene: 'sandbox' });
  const scales = 30;
  for (let i = 0; i < scales; i++) assert.ok(game.send({ type: 'enclose' }).ok);
  const { header, contents } = takeApart(game.saveAtOnce());
  const limits = game.ask('saveMap').fields.filter(({ low, high }, i, all) => {
    return low === 1 && high === 2 ** 20 && all[i - 1].high === 2 ** 32 - 1;
  });
  assert.equal(limits.length, 2 * scales + 1);
  for (const { at, high } of limits) contents.writeInt32LE(high, at);
  assert.deepEqual(await game.load(forge({ header, contents })), { ok: true });
  for (let i = 0; i < scales; i++) {
    assert.ok(game.send({ type: 'dive', cell: 1 }).ok);
    game.frame(17);
    game.ask('picture');
  }
  assert.ok(game.memoryBytes() < 600 << 20, `${game.memoryBytes() >> 20} MB`);
});

const assertLoadsOverItself = (game) => assertLoads(game, game.saveAtOnce(), game.hash());

test('enclosing one long undo history after another is refused while it all still loads', async () => {
  const game = await start({ scene: 'sandbox' });
  const points = circle({ x: 0, y: 0 }, 20).map(({ x, y }) => [x, y]);
  let result;
  do {
    for (let i = 0; i < 90; i++) {
      for (const command of [
        { type: 'draw', points },
        { type: 'erase', x: 20, y: 0 },
      ])
        game.send(command);
    }
    result = game.send({ type: 'enclose' });
  } while (result.ok);
  assert.match(result.reason, /all that a save can|2000 universes/);
  assert.ok(game.status().scale > 380);
  await assertLoadsOverItself(game);
});

test('as many stirred universes as may be, and then as many cells, still save and load', async (t) => {
  const game = await start({ scene: 'sandbox', cells: 2000 });
  for (let cell = 1, isKept = true; cell <= 2000 && isKept; cell++) {
    must(game, { type: 'dive', cell });
    isKept = game.send({ type: 'stir', x: 0, y: 0, dx: 1, dy: 0 }).ok;
    game.run(1 / 60);
    must(game, { type: 'rise' });
  }
  t.diagnostic(`${game.status().stored} universes`);
  assert.ok(game.status().stored > 1300);
  const { reason } = game.send({ type: 'count', cells: 499_000 });
  must(game, { type: 'count', cells: Number(reason.match(/room for ([\d,]+) here/)[1].replaceAll(',', '')) });
  game.run(0.1);
  await assertLoadsOverItself(game);
});

test('births stop at the real limit', async () => {
  const game = await start({ scene: 'sandbox', cells: 500_000 });
  const steps = [
    { type: 'enclose' },
    { type: 'dive', cell: 1 },
    { type: 'feed', x: 0, y: 0 },
    { type: 'rise' },
  ];
  for (const command of [...steps, { type: 'count', cells: MILLION }, { type: 'dive', cell: 1 }])
    must(game, command);
  game.run(4);
  const { spent, most } = game.ask('budget');
  assert.equal(spent.cells, most.cells);
  await assertLoadsOverItself(game);
});

test('an enclosed million leaves the room that its refusal names', async () => {
  const game = await start({ scene: 'sandbox', cells: MILLION });
  must(game, { type: 'enclose' });
  mustRefuse(game, { type: 'count', cells: 50_001 }, /room for 50,000 here.$/);
  must(game, { type: 'count', cells: 50_000 });
});
