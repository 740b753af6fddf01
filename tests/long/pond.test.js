// What shows that the Pond is a game. CI plays it from the kept save; CELLULA_SEEDS=1,2,3,4,5 plays those
// seeds from their first cell as well.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bearing, circle, polar } from '../bot/geometry.js';
import { route } from '../bot/route.js';
import { actSeconds, longestWait, longestWithoutNews } from '../bot/timeline.js';
import { play } from '../bot.js';
import { atGoal } from '../gates.js';
import { start } from '../harness.js';
import { draw, incomeWatchedAndAway, must, startAt, twinOf, vandalise } from '../stories.js';
import { filmFlight } from '../zooming.js';

const SEEDS = process.env.CELLULA_SEEDS?.split(',').map(Number) ?? [];
const MIDDLE = { x: 0, y: 0 };

/** Plays a game from the start of the Pond to its enclosure, and returns a twin from just before that, and the gate. */
async function checkAct(t, game) {
  let gateRate;
  const timeline = await play(game, {
    stop({ goal }) {
      if (goal.key === 'pond_gate') gateRate = goal.parts?.[0].target ?? gateRate;
      return goal.key === 'enclose';
    },
  });
  const atGate = await twinOf(game);
  const minutes = actSeconds(timeline, 'pond') / 60;
  const [wait, lull] = [longestWait(timeline).seconds, longestWithoutNews(timeline).seconds];
  const { cells } = game.status();
  t.diagnostic(
    `${minutes.toFixed(1)} min, ${cells} cells, wait ${wait.toFixed(0)} s, lull ${lull.toFixed(0)} s`,
  );
  assert.ok(minutes >= 8 && minutes <= 18);
  assert.ok(cells >= 15_000 && cells <= 25_000);
  assert.ok(wait <= 45 && lull <= 180);
  assert.ok(timeline.filter(({ type }) => type === 'gesture').length <= 60 * minutes);
  assert.ok(game.ask('survey').packs.reduce((sum, { grazers }) => sum + grazers, 0) >= 200);
  must(game, { type: 'enclose' });
  assert.equal(game.status().act, 'body');
  return { atGate, gateRate };
}

for (const seed of SEEDS) {
  test(`on seed ${seed} the bot gets through the Pond in 8 to 18 minutes`, async (t) => {
    const game = await start({ seed });
    await play(game, { until: 'pond' });
    await checkAct(t, game);
  });
}

/** The Dish's way: a loop over each source of food, with a branch to the nucleus, and no Beacon or Hydra. */
function buildAsInTheDish(game) {
  const findGone = () => game.ask('survey').moulds.find(({ job }) => job === 'call' || job === 'guard');
  for (let mould = findGone(); mould; mould = findGone())
    must(game, { type: 'erase', x: mould.x, y: mould.y });
  while (game.ask('survey').currents.length > 0) {
    const [x, y] = game.ask('survey').currents[0].points[5];
    must(game, { type: 'erase', x, y });
  }
  for (const bloom of game.ask('survey').blooms) {
    const inward = bearing(bloom, MIDDLE);
    const centre = polar(bloom, inward, 18);
    draw(game, circle(centre, 18));
    draw(
      game,
      route(game.ask('survey'), [polar(centre, inward, 18)], MIDDLE, { clearance: 14, straight: true }),
    );
  }
}

test('the bot gets through the Pond in 8 to 18 minutes, never idle and never bored', async (t) => {
  const { atGate, gateRate } = await checkAct(t, await startAt('pond'));

  await t.test('income is the same within 3%, whether the camera watches or looks far away', async () => {
    const { watched, away } = await incomeWatchedAndAway(atGate, 15);
    assert.ok(watched > 0 && Math.abs(away / watched - 1) <= 0.03);
  });

  await t.test("the Dish's layout, repeated, gets under half of the gate", async (t) => {
    const game = await twinOf(atGate);
    buildAsInTheDish(game);
    game.run(20);
    let rate = 0;
    for (let i = 0; i < 6; i++) {
      game.run(10);
      rate += game.status().rate / 6;
    }
    t.diagnostic(`${rate.toFixed(0)} cells a second, of ${gateRate}`);
    assert.ok(rate > 10, 'the layout does catch some fry');
    assert.ok(rate < gateRate / 2);
  });
});

test('a format 1 Dish, which asked for no gene, leads to a new Pond that can be passed', async () => {
  const game = await startAt('dish-spill');
  await play(game, atGoal('pond_gate'));
  assert.equal(game.ask('survey').rival.wounds, 1);
  assert.equal(game.ask('genes').genes.filter(({ owned }) => owned).length, 1);
});

test('after vandalism in the middle of the Pond, the bot still gets through', async (t) => {
  const game = await startAt('pond');
  await play(game, atGoal('pond_blooms'));
  const { seconds, rate } = game.status();
  vandalise(game, 5);
  assert.ok(game.status().rate < rate / 2, `${game.status().rate} of ${rate} a second`);
  await play(game, { stop: ({ goal }) => goal.scale === 0 });
  await t.test("the goal's button flies all the way down to the Drop", async () => {
    const twin = await twinOf(game);
    const { label, command } = twin.ask('hud').goal.action;
    assert.equal(label, 'Dive to the Drop');
    must(twin, command);
    filmFlight(twin, 9);
    assert.deepEqual(twin.status().path, [1, 1]);
  });
  await play(game, { until: 'body' });
  t.diagnostic(`${((game.status().seconds - seconds) / 60).toFixed(1)} min from there`);
  assert.equal(game.status().act, 'body');
});
