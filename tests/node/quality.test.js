// Automatic quality and pacing, on imagined machines.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGovernor, LADDER } from '../../web/shell/quality.js';

const SMOOTH_MS = 1000 / 60;

/** The rung in each frame of five minutes. */
function play(frameMsAt, simulationMs = 2) {
  const governor = createGovernor();
  const rungs = [];
  for (let ms = 0; ms < 300_000; ) {
    const frameMs = frameMsAt(governor.rung(), ms, rungs.length);
    governor.record(frameMs, simulationMs);
    rungs.push(governor.rung());
    ms += frameMs;
  }
  return rungs;
}

const shareAt = (rungs, wanted) => rungs.filter((rung) => rung === wanted).length / rungs.length;

test('resolution is given up before any effect', () => {
  assert.ok(LADDER[1].resolution < LADDER[0].resolution);
  assert.equal(LADDER[1].effects, LADDER[0].effects);
});

test('a weak GPU settles on the best rung that holds the rate, and seldom tries a better', () => {
  assert.ok(
    shareAt(
      play((rung) => (rung < 3 ? 33 : SMOOTH_MS)),
      3,
    ) > 0.97,
  );
});

test('quality returns when the load passes', () => {
  const rungs = play((rung, ms) => (ms < 20_000 ? 80 - 10 * rung : SMOOTH_MS));
  assert.deepEqual([Math.max(...rungs), rungs.at(-1)], [LADDER.length - 1, 0]);
});

test('hitches cost nothing', () => {
  assert.equal(
    shareAt(
      play((_rung, _ms, frame) => (frame % 100 === 0 ? 400 : SMOOTH_MS)),
      0,
    ),
    1,
  );
});

test('a screen that is held to 30 Hz keeps the best picture', () => {
  assert.ok(
    shareAt(
      play(() => 1000 / 30),
      0,
    ) > 0.97,
  );
});

test('a slow simulation does not blur the picture', () => {
  assert.equal(
    shareAt(
      play(() => 50, 45),
      0,
    ),
    1,
  );
});
