import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expired, headOf } from '../../web/saves/backups.js';

/** What is left after a save every 30 s, newest first. */
function play(reasons) {
  let kept = [];
  reasons.forEach((reason, i) => {
    const entries = [{ revision: i + 1, time: i * 30_000, reason }, ...kept];
    const gone = expired(entries);
    kept = entries.filter((entry) => !gone.includes(entry));
  });
  return kept;
}

test('two hours of autosaves leave the last three, and one from each five minutes before', () => {
  const minutes = play(Array(240).fill('autosave')).map(({ time }) => time / 60_000);
  assert.deepEqual(minutes, [119.5, 119, 118.5, 115, 110, 105, 100, 95, 90]);
});

test('neither autosaves nor imports push out other kinds of backup', () => {
  const kept = play(['unreadable', 'new-game', ...Array(9).fill('import'), ...Array(200).fill('autosave')]);
  const others = kept.filter(({ reason }) => reason !== 'autosave').map(({ revision }) => revision);
  assert.deepEqual(others, [11, 10, 9, 8, 7, 2, 1]);
});

test("a stale tab's backup is never what the story goes on from", () => {
  assert.equal(headOf(play(['autosave', 'other-tab'])), 1);
  assert.equal(headOf([]), 0);
});
