import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expired, headOf } from '../../web/saves/backups.js';

/** What is left after a save every 30 s, newest first. A save is its reason, or that and how far it got. */
function play(saves) {
  let kept = [];
  saves.forEach((save, i) => {
    const [reason, seconds = 1, totalCells = 1] = [save].flat();
    const entries = [
      { revision: i + 1, time: i * 30_000, reason, preview: { seconds, totalCells } },
      ...kept,
    ];
    const gone = expired(entries);
    kept = entries.filter((entry) => !gone.includes(entry));
  });
  return kept;
}

const revisionsOf = (entries) => entries.map(({ revision }) => revision);

test('two hours of autosaves leave the last three, and one from each five minutes before', () => {
  const minutes = play(Array(240).fill('autosave')).map(({ time }) => time / 60_000);
  assert.deepEqual(minutes, [119.5, 119, 118.5, 115, 110, 105, 100, 95, 90]);
});

test('neither autosaves nor imports push out other kinds of backup', () => {
  const kept = play(['unreadable', 'new-game', ...Array(9).fill('import'), ...Array(200).fill('autosave')]);
  assert.deepEqual(revisionsOf(kept.filter(({ reason }) => reason !== 'autosave')), [11, 10, 9, 8, 7, 2, 1]);
});

test('no number of lesser games pushes out the furthest, even ones that were left running for longer', () => {
  const [real, idle, brief] = [
    ['new-game', 3000, 1e12],
    ['new-game', 9000, 40],
    ['new-game', 1, 1],
  ];
  assert.ok(revisionsOf(play([real, ...Array(9).fill(idle), ...Array(9).fill(brief)])).includes(1));
  assert.deepEqual(
    revisionsOf(play([real, ['new-game', 600, 900], ...Array(20).fill(brief)])).slice(-2),
    [2, 1],
  );
});

test('when storage is full, only older autosaves make room', () => {
  const kept = play(['new-game', ...Array(40).fill('autosave')]);
  const gone = expired(kept, true);
  assert.deepEqual(revisionsOf(kept.filter((entry) => !gone.includes(entry))), [41, 1]);
});

test("a game that was played beside the slot's is never what it goes on from", () => {
  assert.equal(headOf(play(['autosave', 'other-tab', 'parted', 'link'])).revision, 1);
  assert.equal(headOf([]), undefined);
});
