// The first minute, the economy, the gates and what an enclosure hands down.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, pointsOf, polar } from '../bot/geometry.js';
import { Player } from '../bot/player.js';
import { play } from '../bot.js';
import { atGoal } from '../gates.js';
import { start } from '../harness.js';
import { colonyOnFirstSpring, eraseEverything, incomeOver, must, mustRefuse, startAt } from '../stories.js';

test('a new story is one cell and one goal, and every number is a number', async () => {
  const game = await start();
  const status = game.status();
  assert.deepEqual(
    [
      status.act,
      status.finished,
      status.cells,
      status.totalCells,
      status.rate,
      status.biomass,
      status.stored,
    ],
    ['drop', false, 1, 1, 0, 0, 0],
  );
  assert.deepEqual([status.path, status.firstCell, status.offers, status.goal.key], [[], [1], [], 'feed']);
  const hud = game.ask('hud');
  assert.deepEqual([hud.tools, hud.biomass, hud.offers, hud.length], [[], undefined, undefined, undefined]);
});

test('the first minute: a split, a pile that chokes, a burst when stirred, and a circle that stays', async () => {
  const { game, spring } = await colonyOnFirstSpring(4);
  assert.ok(game.status().cells >= 2);
  game.run(60);
  const choked = game.status().cells;
  game.run(10);
  assert.ok(
    choked > 45 && choked < 180 && game.status().cells - choked < 0.25 * 10 * spring.rate,
    `${choked} cells`,
  );
  assert.equal(game.ask('survey').stalls[0].cause, 'crowded');

  const player = new Player(game);
  for (let stroke = 0; game.status().goal.key !== 'circle'; stroke++) {
    assert.ok(stroke < 12, 'stirring sets off a burst of division');
    player.drag('stir', [polar(spring, stroke, -14), polar(spring, stroke, 14)], 14);
  }
  assert.deepEqual(game.ask('survey').currents, [], 'straight strokes are no circle');
  player.drag('circle', circle(spring, 9, { turns: 2.2 }), 30);
  const [loop] = game.ask('survey').currents;
  assert.ok(
    loop.closed && pointsOf(loop).some((point) => Math.hypot(point.x - spring.x, point.y - spring.y) < 3),
  );
});

test('cells brought by hand earn biomass, and do not count toward a gate', async () => {
  const { game, spring } = await colonyOnFirstSpring(20);
  new Player(game).drag('carry', [spring, { x: 0, y: 0 }], 20);
  game.run(2);
  assert.ok(game.status().biomass > 5);
  assert.equal(game.status().biomass, game.ask('survey').delivered);
  assert.equal(game.status().rate, 0);
});

test('an evolution costs what it says, once, and does what it says', async () => {
  const game = await startAt('drop');
  const offer = () => game.status().offers.find(({ key }) => key === 'rotifer');
  if (!offer().affordable) mustRefuse(game, { type: 'buy', key: 'rotifer' }, /Not enough biomass/);
  while (!offer().affordable) game.run(1);
  const left = game.status().biomass - offer().cost;
  must(game, { type: 'buy', key: 'rotifer' });
  assert.equal(game.status().biomass, left);
  assert.deepEqual(game.ask('survey').plantable, ['rotifer']);
  mustRefuse(game, { type: 'buy', key: 'rotifer' }, /already/);
});

test('a windfall is caught by the hand alone, and is worth about a quarter of the income', async () => {
  const game = await startAt('drop');
  const sightings = [];
  for (let adrift = true; sightings.length < 3; game.run(1)) {
    const seen = Boolean(game.ask('survey').windfall);
    if (seen && !adrift) sightings.push(game.status().seconds);
    adrift = seen;
  }
  const gap = sightings[2] - sightings[1];
  assert.ok(gap >= 59 && gap <= 91, `${gap} s apart`);
  const income = incomeOver(game, 10);
  const { x, y } = game.ask('survey').windfall;
  must(game, { type: 'stir', x, y, dx: 0, dy: 0 });
  const share = incomeOver(game, 1 / 60) / 60 / (75 * income);
  assert.ok(share > 0.2 && share < 0.3, `${share}`);
  assert.equal(game.ask('survey').windfall, undefined);
});

test('the gate opens after 20 s, stirring does not reset it, and the enclosure hands everything down', async () => {
  const game = await startAt('drop');
  await play(game, atGoal('drop_gate'));
  mustRefuse(game, { type: 'enclose' }, /cannot close yet/);
  const held = () => Number.parseInt(game.status().goal.detail ?? '0', 10);
  let last = held();
  for (; game.status().goal.key === 'drop_gate'; game.run(1)) {
    assert.ok(game.status().seconds < 600);
    assert.ok(held() >= last || game.status().rate < 26, 'only a low rate resets the hold');
    last = held();
    for (const { key } of game.status().offers) game.send({ type: 'buy', key });
    must(game, { type: 'stir', x: 0, y: 95, dx: 20, dy: 0 });
  }
  assert.ok(last >= 19, `held for ${last} s`);

  const { cells, biomass } = game.status();
  const drop = game.cells();
  must(game, { type: 'enclose' });
  const status = game.status();
  assert.deepEqual([status.act, status.cells, status.totalCells, status.rate], ['dish', 1, cells, 0]);
  assert.deepEqual([status.firstCell, status.biomass], [[1, 1], biomass]);
  game.run(5);
  must(game, { type: 'dive', cell: 1 });
  assert.deepEqual(game.cells(), drop);
});

test('a better rate inside the founder raises the lineage, and a worse one never lowers it', async () => {
  const gainOf = (game) => game.ask('history').lineage[0].gain;
  const [before, after] = [await startAt('dish'), await startAt('pond')];
  assert.ok(gainOf(before) >= 1 && gainOf(after) > 1.15 * gainOf(before) && gainOf(after) <= 3);

  must(before, { type: 'dive', cell: 1 });
  eraseEverything(before);
  before.run(15);
  const gain = gainOf(before);
  before.run(30);
  assert.ok(before.status().rate < 26, 'it is now under the gate');
  assert.equal(gainOf(before), gain);
});

test('the same commands give the same story at 30, 60 and 144 Hz, paused or at double speed', async () => {
  const hashAfter = async (hz, speed) => {
    const game = await startAt('drop');
    must(game, { type: 'speed', value: speed });
    must(game, { type: 'pause', on: true });
    must(game, {
      type: 'draw',
      points: [
        [-20, 70],
        [20, 80],
      ],
    });
    game.frame(500);
    must(game, { type: 'pause', on: false });
    for (let frame = 0; frame < (4 * hz) / speed; frame++) game.frame(1000 / hz);
    return game.hash();
  };
  const hashes = await Promise.all(
    [
      [30, 1],
      [60, 1],
      [144, 1],
      [60, 2],
    ].map(([hz, speed]) => hashAfter(hz, speed)),
  );
  assert.equal(new Set(hashes).size, 1);
});

test('every evolution of the Drop and the Dish is in reach by the Pond', async () => {
  const { evolutions } = (await startAt('pond')).ask('evolutions');
  const early = evolutions.filter(({ act }) => act === 'drop' || act === 'dish');
  assert.ok(early.length >= 22);
  assert.deepEqual(
    early.filter(({ state, parent }) => state === 'locked' && !['nurse', 'ferry'].includes(parent)),
    [],
  );
  assert.equal(new Set(evolutions.map(({ key }) => key)).size, evolutions.length);
});

test('a hoard that is let go raises no rate above what the springs can breed', async () => {
  const game = await startAt('dish');
  must(game, { type: 'dive', cell: 1 });
  const gain = () => game.ask('history').lineage[0].gain;
  game.run(40);
  const steady = gain();
  const branches = game.ask('survey').currents.filter(({ closed }) => !closed);
  for (const { points } of branches) {
    const [x, y] = points[Math.floor(points.length / 2)];
    must(game, { type: 'erase', x, y });
  }
  game.run(120);
  for (const _ of branches) must(game, { type: 'undo' });
  game.run(14);
  assert.ok(game.status().rate > 60, 'the hoard does flow');
  game.run(30);
  assert.ok(gain() < steady + 0.05, `${gain()} against ${steady}`);
});

test('the hand cannot drag an organism through the wall', async () => {
  const game = await startAt('dish');
  must(game, { type: 'dive', cell: 1 });
  const { radius, moulds } = game.ask('survey');
  new Player(game).drag('carry', [moulds[0], { x: 5 * radius, y: 0 }], 30);
  const [{ x, y }] = game.ask('survey').moulds;
  assert.ok(x > 0.7 * radius && Math.hypot(x, y) < radius, `it is at ${x}, ${y}`);
});
