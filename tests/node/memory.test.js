// The wasm's memory, which never shrinks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { showEveryCell } from '../bench/scenes.js';
import { start } from '../harness.js';

const skip = process.env.CELLULA_BUILD?.endsWith('sanitize') && 'ASan holds freed blocks back';

for (const scene of ['colony', 'sandbox']) {
  test(`a ${scene} of 100,000 takes no more memory than in the first release`, { skip }, async () => {
    const game = await start({ scene, cells: 100_000 });
    const holdsAtMost = (most, when) => {
      const megabytes = game.memoryBytes() / 2 ** 20;
      assert.ok(megabytes <= most, `${megabytes} MB ${when}`);
    };
    showEveryCell(game).run(0.5);
    game.ask('picture');
    holdsAtMost(48, 'with every cell drawn');
    for (let i = 0; i < 3; i++) await game.save();
    holdsAtMost(58, 'after saves');
    assert.ok((await game.load(await game.save())).ok);
    holdsAtMost(70, 'after a load');
  });
}
