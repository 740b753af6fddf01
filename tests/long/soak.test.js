// Two simulated hours of random commands, dives, saves and loads, on small worlds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { createDice, playStep } from '../random-play.js';
import { startAt } from '../stories.js';

const SECONDS = 2 * 3600;
const STEPS_BETWEEN_CHECKS = 40;
const MOST_STORED = 12;
const CACHE_BYTES = 16 << 20; // the open universe's working memory, and the universes that were glimpsed
const ROUNDING_BYTES = 256; // a block's size depends a little on where it lands

function assertFinite(value, where) {
  assert.ok(typeof value !== 'number' || Number.isFinite(value), `${where} is ${value}`);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) assertFinite(part, `${where}.${key}`);
}

/** Lets go of what is stored in the open universe's cells, as a player short of room would. */
function releaseAll(game) {
  const ids = [...game.cells().id, ...game.ask('wild').wild.map(({ id }) => id)];
  for (const cell of ids) game.send({ type: 'release', cell });
}

/** Plays for that long from a save, which it then loads again. */
async function soak(game, first, seed, seconds) {
  const dice = createDice(seed);
  await game.load(first);
  const until = game.status().seconds + seconds;
  const totals = { commands: 0, loads: 0, largestSave: 0, hash: '' };
  const heldAtFirst = game.ask('memory').bytes;
  while (game.status().seconds < until) {
    for (let step = 0; step < STEPS_BETWEEN_CHECKS; step++) {
      const { results } = playStep([game], dice, { mostSeconds: 4, mostStored: MOST_STORED });
      totals.commands += results[0].ok;
      game.frame(17);
      // Wild universes are ten times the size, so most of the time is spent outside.
      if (game.status().cells > 600 && dice.chance(0.5)) game.send({ type: 'rise', depth: 0 });
    }
    if (game.status().stored > MOST_STORED) releaseAll(game);
    const { x, y, r } = game.cells();
    assert.ok([x, y, r].every((column) => column.every(Number.isFinite)));
    assertFinite({ status: game.status(), hud: game.ask('hud') }, 'game');

    totals.hash = game.hash();
    totals.largestSave = Math.max(totals.largestSave, game.saveAtOnce().length);
    const grown = game.ask('memory').bytes - heldAtFirst;
    assert.ok(grown <= 2 * totals.largestSave + CACHE_BYTES, `${grown} bytes more are held than at first`);
    const save = dice.chance(0.5) ? await game.save() : await game.saveText();
    if (dice.chance(0.5)) continue;
    assert.deepEqual(await game.load(save), { ok: true });
    assert.equal(game.hash(), totals.hash);
    totals.loads++;
  }
  await game.load(first);
  return totals;
}

const STARTS = {
  sandbox: () => start({ scene: 'sandbox', cells: 20 }),
  story: () => startAt('drop'),
};

for (const [name, begin] of Object.entries(STARTS)) {
  test(`two hours of random play in the ${name}`, async (t) => {
    const game = await begin();
    const first = await game.save();
    const totals = await soak(game, first, 1, SECONDS);
    t.diagnostic(JSON.stringify({ ...totals, wasmBytes: game.memoryBytes() }));
    assert.ok(totals.commands > 1000 && totals.loads > 50);

    // Buffers keep the size of their largest use. Playing the start again needs no larger ones, so whatever
    // more is held afterwards has leaked.
    const before = { held: game.ask('memory').bytes, wasm: game.memoryBytes() };
    await soak(game, first, 1, SECONDS / 8);
    assert.ok(game.ask('memory').bytes - before.held <= ROUNDING_BYTES, 'memory has leaked');
    assert.ok(game.memoryBytes() <= 1.25 * before.wasm, 'the heap has fragmented');
  });
}
