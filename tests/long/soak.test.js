// Two simulated hours of random commands, dives, saves and loads, on small worlds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { createDice, playStep } from '../random-play.js';

const SECONDS = 2 * 3600;
const STEPS_BETWEEN_CHECKS = 40;
const MOST_STORED = 12;
const LEAK_SLACK = 64 << 10; // the frame's and the answers' buffers keep the size of their largest use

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

for (const [options, seed] of [
  [{ scene: 'sandbox', cells: 20 }, 1],
  [{ scene: 'story' }, 2],
]) {
  test(`two hours of random play in the ${options.scene}`, async (t) => {
    const dice = createDice(seed);
    const game = await start({ ...options, seed });
    const first = await game.save();
    const heldAtFirst = game.ask('memory').bytes;
    const totals = { commands: 0, loads: 0, mostHeld: 0, largestSave: 0 };
    while (game.status().seconds < SECONDS) {
      for (let step = 0; step < STEPS_BETWEEN_CHECKS; step++) {
        const { results } = playStep([game], dice, { mostSeconds: 4, mostStored: MOST_STORED });
        totals.commands += results[0].ok;
        game.frame(17);
        // Inner universes are ten times the size, so most of the time is spent outside.
        if (game.status().cells > 400 && dice.chance(0.5)) game.send({ type: 'rise', depth: 0 });
      }
      if (game.status().stored > MOST_STORED) releaseAll(game);
      const { x, y, r } = game.cells();
      assert.ok([x, y, r].every((column) => column.every(Number.isFinite)));
      assertFinite({ status: game.status(), hud: game.ask('hud') }, 'game');

      const hash = game.hash();
      const save = dice.chance(0.5) ? await game.save() : await game.saveText();
      totals.mostHeld = Math.max(totals.mostHeld, game.ask('memory').bytes);
      totals.largestSave = Math.max(totals.largestSave, game.saveAtOnce().length);
      if (dice.chance(0.5)) continue;
      assert.deepEqual(await game.load(save), { ok: true });
      assert.equal(game.hash(), hash);
      totals.loads++;
    }

    // Whatever is still held once the first save is back has leaked.
    await game.load(first);
    const leaked = game.ask('memory').bytes - heldAtFirst;
    t.diagnostic(JSON.stringify({ ...totals, leaked, wasmBytes: game.memoryBytes() }));
    assert.ok(leaked <= LEAK_SLACK, `${leaked} bytes leaked`);
    assert.ok(
      totals.mostHeld <= heldAtFirst + 2 * totals.largestSave + (16 << 20),
      'more is held than is stored',
    );
    assert.ok(game.memoryBytes() <= 2 * totals.mostHeld + (32 << 20), 'the heap has fragmented');
  });
}
