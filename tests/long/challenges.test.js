import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enter, solve } from '../challenge-solver.js';
import { start } from '../harness.js';

const SEEDS = 200;

for (const kind of ['herd', 'unjam', 'sort']) {
  test(`${kind} can be solved on every seed, usually within a minute and a half`, async (t) => {
    const times = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const game = await start({ scene: 'sandbox', seed });
      enter(game, kind);
      const { done, seconds } = solve(game, kind);
      assert.ok(done, `seed ${seed}`);
      times.push(seconds);
    }
    times.sort((a, b) => a - b);
    const [least, low, median, high, most] = [0, 0.1, 0.5, 0.9, 1].map((share) =>
      Math.round(times[Math.round(share * (SEEDS - 1))]),
    );
    t.diagnostic(`seconds: least ${least}, p10 ${low}, median ${median}, p90 ${high}, most ${most}`);
    assert.ok(median >= 45 && high <= 90);
  });
}
