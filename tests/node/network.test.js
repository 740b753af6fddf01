// Currents are a network: its loops and directions follow from where lanes lie, however they were drawn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { random } from '../bench/yardstick.js';
import { exposedPoint, featuresOf } from '../bot/farming.js';
import { bearing, circle, distance, gapTo, pointsOf, polar } from '../bot/geometry.js';
import { route } from '../bot/route.js';
import { play } from '../bot.js';
import { atGoal } from '../gates.js';
import { start } from '../harness.js';
import { sloppily } from '../sloppy.js';
import { colonyOnFirstSpring, draw, must, mustRefuse, twinOf } from '../stories.js';

const at = (x, y) => ({ x, y });
const NUCLEUS = at(0, 0);
const currentsOf = (game) => game.ask('survey').currents;
const causesOf = (game) => game.ask('survey').stalls.map(({ cause }) => cause);
const cut = (game, points) => must(game, { type: 'cut', points: points.map(({ x, y }) => [x, y]) });
const layoutOf = (game) => currentsOf(game).map(({ id, closed, points }) => ({ id, closed, points }));

const { game: drop, spring } = await colonyOnFirstSpring(14);
const colony = await drop.save();
const MIDDLE = polar(spring, bearing(NUCLEUS, spring), 14);
const FACING = bearing(MIDDLE, spring);

/** Part of the ring over the first spring, in turns from the spring. */
const arc = (from, to) =>
  Array.from({ length: 25 }, (_, i) =>
    polar(MIDDLE, FACING + 2 * Math.PI * (from + ((to - from) * i) / 24), 14),
  );
const RING = arc(0, 1);
const BRANCH = [spring, NUCLEUS];

/** The young colony, with these strokes drawn. */
async function built(strokes) {
  await drop.load(colony);
  for (const stroke of strokes) draw(drop, stroke);
  return drop;
}

function settledRate(game) {
  game.run(55);
  const first = game.status().rate;
  game.run(10);
  return (first + game.status().rate) / 2;
}

const TIDY_RATE = settledRate(await built([RING, BRANCH]));

function assertLoopAndBranch(game) {
  const currents = currentsOf(game);
  const [loop, branch] = [true, false].map((shape) => currents.find(({ closed }) => closed === shape));
  assert.equal(currents.length, 2);
  assert.ok(gapTo(loop, spring) < spring.r);
  assert.equal(branch.parent, loop.id);
  assert.ok(distance(pointsOf(branch).at(-1), NUCLEUS) < 6, 'the branch ends in the nucleus');
  assert.ok(branch.length < 56, `and is ${branch.length} long`);
}

for (const [name, strokes] of Object.entries({
  'a ring that is finished with a second stroke': [arc(0, 0.8), arc(0.8, 1), BRANCH],
  'a ring in two halves that run against each other': [BRANCH, arc(0.3, 0.8), arc(1.3, 0.8)],
  'a ring that is closed after its branch was drawn on from its end': [arc(0.5, 1), BRANCH, arc(0, 0.5)],
  'a ring that goes on to the nucleus': [[...RING, NUCLEUS]],
  'a ring that comes from the nucleus': [[NUCLEUS, ...RING]],
  'a ring that stops short and goes on to the nucleus': [[...arc(0.1, 1), NUCLEUS]],
  'a ring that is drawn twice round': [[...RING, ...RING], BRANCH],
  'a ring around the spring in two strokes': [
    circle(spring, 14, { turns: 0.5 }),
    circle(spring, 14, { turns: 0.5, start: Math.PI }),
    BRANCH,
  ],
  'a branch from just outside the rim, backward': [RING, [at(-11, 2), spring]],
  'a branch that overshoots the nucleus': [RING, [spring, at(21, -4)]],
  'a branch that starts 10 off its loop': [RING, [polar(spring, FACING, 10), NUCLEUS]],
  'a branch that starts 10 off a loop that comes later': [[polar(spring, FACING, 10), NUCLEUS], RING],
  'a branch from the middle of its loop': [RING, [MIDDLE, NUCLEUS]],
  'a branch from the far side of its loop': [RING, [polar(MIDDLE, FACING, -14), NUCLEUS]],
  'a ring over a lane that is there': [[polar(MIDDLE, FACING, -14), NUCLEUS], RING],
  'a branch that is drawn over again, and further': [RING, [spring, at(-24, 4)], BRANCH],
  'a branch in two strokes that overlap': [RING, [spring, at(-22, 4)], [at(-30, 5), NUCLEUS]],
  'a branch whose first half flows into the loop': [RING, [at(-24, 4), spring], [at(-24, 4), NUCLEUS]],
})) {
  test(`${name} makes a loop and its branch`, async () => assertLoopAndBranch(await built(strokes)));
}

test('a branch that is drawn backward from a mould flows into it', async () => {
  const game = await start({ scene: 'sandbox' });
  draw(game, circle(at(0, 0), 15));
  must(game, { type: 'plant', kind: 'rotifer', x: 60, y: 0 });
  draw(game, [at(54, 3), at(15, 0)]);
  const [loop, branch] = currentsOf(game);
  assert.equal(branch.parent, loop.id);
  assert.ok(distance(pointsOf(branch).at(-1), at(60, 0)) < 1);
});

test('a branch that runs 12 past a lane joins it, and a loose line that does so crosses it', async () => {
  const game = await start({ scene: 'sandbox' });
  draw(game, circle(at(0, 0), 15));
  draw(game, [at(60, -60), at(60, 60)]);
  draw(game, [at(15, 0), at(72, 0)]);
  draw(game, [at(30, 40), at(72, 40)]);
  const [, lane, branch, line] = currentsOf(game);
  assert.deepEqual([branch.outlet, line.outlet], [lane.id, 0]);
});

test('a branch may start on a lane beside the nucleus', async () => {
  const game = await built([RING, BRANCH, [at(-15, 3), at(-15, -30)]]);
  const [, lane, branch] = currentsOf(game);
  assert.equal(branch.parent, lane.id);
});

test('a hairpin is no loop', async () => {
  const game = await start({ scene: 'sandbox' });
  draw(game, [at(0, 0), at(30, 2), at(0, 7), at(-20, 40)]);
  assert.deepEqual(
    currentsOf(game).map(({ closed }) => closed),
    [false],
  );
});

test('a stroke from loop to loop through the nucleus is a branch of each', async () => {
  const game = await built([RING, circle(at(-10, -45), 12), [spring, NUCLEUS, at(-7, -33)]]);
  const [first, second, ...branches] = currentsOf(game);
  assert.deepEqual(
    branches.map(({ parent }) => parent),
    [first.id, second.id],
  );
});

test('a figure of eight, and a branch that runs against its loop, do not jam', async () => {
  const eight = Array.from({ length: 49 }, (_, i) => 1 + (i * Math.PI) / 24).map((t) =>
    at(-62 + 20 * Math.sin(t), 8 + 10 * Math.sin(2 * t)),
  );
  for (const strokes of [
    [eight, [at(-42, 8), NUCLEUS]],
    [BRANCH, circle(at(-50, -6), 15)],
  ]) {
    const game = await built(strokes);
    assert.ok(settledRate(game) > 0.9 * TIDY_RATE);
    assert.deepEqual(causesOf(game), []);
  }
});

test('lanes that run head on are labelled where they jam, and so is a loose end', async () => {
  const against = [
    spring,
    at(-25, 20),
    at(-40, 34),
    ...arc(0.2, 0.6).map((point) => polar(point, bearing(MIDDLE, point), 3)),
    at(-60, -20),
    at(-25, -18),
    NUCLEUS,
  ];
  const game = await built([RING.toReversed(), against]);
  game.run(60);
  const jam = game.ask('survey').stalls.find(({ cause }) => cause === 'jammed');
  assert.ok(distance(jam, MIDDLE) < 24);

  const loose = await built([RING, [at(-22, -22), NUCLEUS]]);
  const stall = loose.ask('survey').stalls.find(({ cause }) => cause === 'loose-end');
  assert.ok(distance(stall, at(-22, -22)) < 1);
});

test('a cut takes the stretch under it, a stroke mends it, and a click still takes the lane', async () => {
  const game = await start({ scene: 'sandbox' });
  draw(game, [at(0, 0), at(200, 0)]);
  const before = game.ask('survey').lengthLeft;
  cut(game, [at(90, 1), at(110, -2)]);
  const [head, tail] = currentsOf(game).map(pointsOf);
  assert.ok(Math.abs(head.at(-1).x - 90) < 4 && Math.abs(tail[0].x - 110) < 4);
  assert.ok(Math.abs(game.ask('survey').lengthLeft - before - 20) < 6);

  draw(game, [at(120, 2), at(80, 1)]);
  assert.equal(currentsOf(game).length, 1);
  assert.ok(Math.abs(currentsOf(game)[0].length - 200) < 2 && pointsOf(currentsOf(game)[0])[0].x < 1);

  cut(game, [at(50, -20), at(50, 20)]);
  assert.deepEqual(
    currentsOf(game).map(({ outlet }) => outlet),
    [0, 0],
    'a swipe across parts it',
  );
  draw(game, [at(42, 0), at(58, 0)]);
  must(game, { type: 'erase', x: 20, y: 0 });
  assert.deepEqual(currentsOf(game), []);
  mustRefuse(
    game,
    {
      type: 'cut',
      points: [
        [0, 0],
        [50, 0],
      ],
    },
    /no current here/,
  );
});

test('a better route takes over once the old stretch is cut, whichever way it was drawn', async () => {
  const bend = [at(0, 0), at(40, 0), at(70, 45), at(100, 0), at(140, 0)];
  const shortcut = [at(38, 0), at(102, 0)];
  for (const route of [shortcut, shortcut.toReversed()]) {
    const game = await start({ scene: 'sandbox' });
    draw(game, bend);
    draw(game, route);
    const [lane, beside] = currentsOf(game);
    assert.deepEqual([beside.parent, beside.outlet], [lane.id, lane.id]);
    assert.ok(pointsOf(beside)[0].x < 70, 'it runs with the lane');
    cut(game, [at(43, 4), at(70, 45), at(97, 4)]);
    const [only, ...others] = currentsOf(game);
    assert.deepEqual([only.id, others], [lane.id, []]);
    assert.ok(only.length < 150 && pointsOf(only)[0].x < 1 && pointsOf(only).at(-1).x > 139);
  }
});

test('a loop is widened by drawing the new side and cutting the old, and keeps its riders', async () => {
  const wider = [
    polar(MIDDLE, FACING + 1.6, 14),
    at(-75, 36),
    at(-92, 16),
    at(-80, -8),
    polar(MIDDLE, FACING - 1.6, 14),
  ];
  for (const side of [wider, wider.toReversed()]) {
    const game = await built([RING, BRANCH]);
    game.run(20);
    const [before] = currentsOf(game);
    draw(game, side);
    cut(game, arc(0.28, 0.72));
    assertLoopAndBranch(game);
    const [loop] = currentsOf(game);
    assert.equal(loop.id, before.id);
    assert.ok(loop.length > 110 && loop.riders.stem > 0.3 * before.riders.stem);
  }
});

test('one factory, drawn in many sloppy ways, delivers as the tidy one does or shows the fault', async () => {
  const TRIES = 24;
  let whole = 0;
  for (let seed = 1; seed <= TRIES; seed++) {
    const next = random(seed);
    const begin = next();
    const game = await built([]);
    for (const stroke of sloppily([arc(begin, begin + 1), BRANCH], next))
      game.send({ type: 'draw', points: stroke.map(({ x, y }) => [x, y]) });
    const rate = settledRate(game);
    if (rate >= 0.9 * TIDY_RATE) whole++;
    else assert.notDeepEqual(causesOf(game), [], `seed ${seed} delivers ${rate}, in silence`);
  }
  assert.ok(whole >= 0.9 * TRIES, `only ${whole} of ${TRIES} needed no label`);
});

test('any run of strokes, cuts and erasures is undone and redone exactly, also after a save', async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const next = random(seed);
    const game = await start({ scene: 'sandbox', cells: 300 });
    const anywhere = () => [90 * (next() - 0.5), 90 * (next() - 0.5)];
    const layouts = [layoutOf(game)];
    while (layouts.length < 25) {
      const points = Array.from({ length: 2 + Math.floor(3 * next()) }, anywhere);
      const type = ['draw', 'draw', 'draw', 'cut', 'erase'][Math.floor(5 * next())];
      if (game.send({ type, points, x: points[0][0], y: points[0][1] }).ok) layouts.push(layoutOf(game));
      game.run(0.1);
    }
    const twin = await twinOf(game);
    for (const layout of layouts.slice(0, -1).toReversed()) {
      must(twin, { type: 'undo' });
      assert.deepEqual(layoutOf(twin), layout, `seed ${seed}`);
    }
    for (const layout of layouts.slice(1)) {
      must(twin, { type: 'redo' });
      assert.deepEqual(layoutOf(twin), layout, `seed ${seed}`);
    }
  }
});

test('currents and moulds run in a generated universe', async () => {
  const game = await start({ scene: 'sandbox' });
  must(game, { type: 'dive', cell: 1 });
  const { x, y } = game.cells();
  const home = at(x[20], y[20]);
  must(game, { type: 'plant', kind: 'rotifer', ...home });
  const [{ lacks }] = game.ask('survey').moulds;
  draw(game, circle(at(0, 0), 28));
  game.run(5);
  const { currents, moulds } = game.ask('survey');
  assert.ok(currents[0].rate > 1);
  assert.ok((moulds[0].lacks.stem ?? 0) < lacks.stem);
});

test("a link from a nurse's lane to a loop's branch flows as it was drawn", async () => {
  const game = await start();
  await play(game, atGoal('drop_gate'));
  const springs = featuresOf(game.ask('survey'), 'spring');
  const [loop, branch] = currentsOf(game);
  for (const other of currentsOf(game).slice(2))
    must(game, { type: 'erase', ...exposedPoint(game.ask('survey'), other) });
  if (!game.ask('survey').plantable.includes('nurse')) must(game, { type: 'buy', key: 'nurse' });
  must(game, { type: 'plant', kind: 'nurse', x: springs[2].x, y: springs[2].y });
  game.run(45);
  draw(game, route(game.ask('survey'), [springs[2]], NUCLEUS));
  const [from, to] = [currentsOf(game).at(-1), branch].map((lane) =>
    pointsOf(lane).find((point) => distance(point, NUCLEUS) < 24),
  );
  const round = [1, 2, 3].map((step) => polar(NUCLEUS, bearing(NUCLEUS, from) - (step * Math.PI) / 4, 24));
  draw(game, [from, ...round, to]);
  assert.ok(loop.closed && currentsOf(game).length === 4);
  assert.ok(distance(pointsOf(currentsOf(game).at(-1))[0], from) < 5);
});
