// The organisms in a released save go on working: each does at least four fifths of what it did in that release.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { JOBS, measureWork } from '../organism-work.js';
import { recordedFacts } from '../saved-games.js';

const { work, places } = await recordedFacts('v1-organism-work');

for (const [kind, { seconds, unit }] of Object.entries(JOBS)) {
  test(`the ${kind} of a format 1 save does its old job`, async (t) => {
    const { organisms, achieved } = await measureWork(start, kind, places);
    t.diagnostic(`${unit} in ${seconds} s: ${achieved.toFixed(1)}, against ${work[kind].achieved}`);
    assert.equal(organisms, work[kind].organisms);
    assert.ok(achieved >= 0.8 * work[kind].achieved);
  });
}
