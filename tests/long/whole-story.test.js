// From one cell to the credits, at the pace that the game promises. CELLULA_SEEDS=1,2,3,4,5 plays more seeds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { actSeconds, longestWait, longestWithoutNews } from '../bot/timeline.js';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { must, twinOf } from '../stories.js';

const SEEDS = (process.env.CELLULA_SEEDS ?? '2').split(',').map(Number);
const FIRST_NAME = 'はじめ <b>';

function assertBetween(what, value, least, most) {
  assert.ok(value >= least && value <= most, `${what} is ${value}, not from ${least} to ${most}`);
}

function checkPace(t, timeline) {
  const [drop, dish, pond, body, homeward] = ['drop', 'dish', 'pond', 'body', 'return'].map(
    (act) => actSeconds(timeline, act) / 60,
  );
  const total = timeline.at(-1).seconds / 60;
  const gates = timeline.filter(({ key }) => key === 'enclose').map(({ cells }) => cells);
  const [wait, lull] = [longestWait(timeline), longestWithoutNews(timeline)];
  const minutes = [drop, dish, pond, body, homeward, total].map((value) => value.toFixed(1)).join(' ');
  t.diagnostic(`minutes by act, and in all: ${minutes}; cells at the gates: ${gates.join(' ')}`);
  t.diagnostic(
    `longest wait ${wait.seconds.toFixed(0)} s (${wait.from.act}); longest without news ${lull.seconds.toFixed(0)} s (${lull.from.what})`,
  );

  assertBetween('the time to the Pond', drop + dish, 15, 28);
  assertBetween('the time to the Body', drop + dish + pond, 0, 42);
  assertBetween('the Pond', pond, 8, 18);
  assertBetween('the whole story', total, 35, 65);
  for (const [gate, least] of [300, 3000, 15_000].entries())
    assertBetween(`gate ${gate}'s cells`, gates[gate], least, Infinity);
  assertBetween('the longest wait', wait.seconds, 0, 45);
  assertBetween('the longest time without news', lull.seconds, 0, 180);

  const gestures = timeline.filter(({ type }) => type === 'gesture');
  const starts = gestures.map(({ seconds, took = 0 }) => seconds - took);
  assert.ok(
    starts.every((began, i) => i === 0 || began - starts[i - 1] > 0.98),
    'at most one gesture a second',
  );
}

/** Follows `firstCell` down to the universe that holds it. */
function goToFirstCell(game) {
  const { firstCell, path } = game.status();
  assert.deepEqual(path, []);
  for (const cell of firstCell.slice(0, -1)) must(game, { type: 'dive', cell });
  assert.ok(game.cells().id.includes(firstCell.at(-1)));
  return firstCell.at(-1);
}

const insideOf = (game, cell) => {
  must(game, { type: 'dive', cell });
  return { name: game.ask('hud').breadcrumb.at(-1).name, cells: game.cells() };
};

for (const seed of SEEDS) {
  test(`on seed ${seed} the bot plays the whole story, and the first cell is still there`, async (t) => {
    const game = await start({ seed });
    must(game, { type: 'name', cell: game.cells().id[0], name: FIRST_NAME });
    const atFirst = insideOf(game, game.cells().id[0]);
    must(game, { type: 'rise' });

    checkPace(t, await play(game, { until: 'free', style: 'mixed' }));
    assert.ok(game.status().finished && game.status().totalCells > 1e9);
    assertBetween('the memory', game.memoryBytes(), 0, 256 * 2 ** 20);

    for (const each of [await twinOf(game), game]) {
      const cell = goToFirstCell(each);
      assert.ok(each.ask('survey').currents.length >= 6, 'the Drop still has its factory');
      assert.deepEqual(insideOf(each, cell), atFirst);
    }
  });
}
