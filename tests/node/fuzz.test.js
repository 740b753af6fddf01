import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fuzz } from '../fuzz.js';

test('a forged save is refused, or else plays, draws and saves again', async () => {
  const cases = 300;
  const { loaded } = await fuzz({ seed: 1, cases, storyMinutes: 3, mostKeptBytes: 300_000 });
  assert.ok(
    loaded > cases / 10 && loaded < cases * 0.9,
    `${loaded} of ${cases} loaded: both paths must be tried`,
  );
});
