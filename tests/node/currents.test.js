// Drawing, erasing and undoing, and what currents do to cells.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { random } from '../bench/yardstick.js';
import { featuresOf, nucleusOf } from '../bot/farming.js';
import { circle, distance, gapTo, pointsOf, polar } from '../bot/geometry.js';
import { start } from '../harness.js';
import {
  colonyOnFirstSpring,
  draw,
  eraseEverything,
  must,
  mustRefuse,
  ringOver,
  startAt,
} from '../stories.js';

const lastCurrent = (game) => game.ask('survey').currents.at(-1);
const sum = (riders) => Object.values(riders).reduce((a, b) => a + b);

/** The sharpest turn between two segments, in radians. */
function sharpestTurn(points) {
  const headings = points
    .slice(1)
    .map((point, i) => Math.atan2(point.y - points[i].y, point.x - points[i].x));
  return Math.max(...headings.slice(1).map((to, i) => Math.acos(Math.cos(to - headings[i]))));
}

test('a shaky stroke becomes a smooth lane', async () => {
  const game = await start({ scene: 'sandbox' });
  const next = random(5);
  const shaky = Array.from({ length: 40 }, (_, i) => ({ x: 2 * i, y: 20 + 3 * (next() - 0.5) }));
  draw(game, shaky);
  assert.ok(sharpestTurn(shaky) > 1);
  assert.ok(sharpestTurn(pointsOf(lastCurrent(game))) < 0.2);
});

test('a ring closes if it stops short or runs on, and half of one does not', async () => {
  const game = await start({ scene: 'sandbox' });
  for (const [turns, closed] of [
    [0.88, true],
    [1, true],
    [1.25, true],
    [0.5, false],
  ]) {
    draw(game, circle({ x: 0, y: 0 }, 20, { turns }));
    const current = lastCurrent(game);
    assert.equal(current.closed, closed, `${turns} turns`);
    if (closed)
      assert.ok(Math.abs(current.length / (40 * Math.PI) - 1) < 0.05, `${turns} turns: ${current.length}`);
    must(game, { type: 'undo' });
  }
});

test('ends snap to a loop and to the nucleus, whichever way round they are drawn', async () => {
  const game = await start();
  const survey = game.ask('survey');
  const [spring] = featuresOf(survey, 'spring');
  draw(game, ringOver(spring));
  const loop = lastCurrent(game);
  const beside = { x: spring.x + 7, y: spring.y };
  for (const stroke of [
    [beside, { x: -14, y: 3 }],
    [{ x: 0, y: 0 }, beside],
  ]) {
    draw(game, stroke);
    const points = pointsOf(lastCurrent(game));
    assert.equal(lastCurrent(game).parent, loop.id);
    assert.ok(gapTo(loop, points[0]) < 2);
    assert.ok(distance(points.at(-1), nucleusOf(survey)) < nucleusOf(survey).r);
    must(game, { type: 'undo' });
  }
});

test('a stroke that grazes rock goes round it, and one through rock is refused', async () => {
  const game = await start();
  const { rocks } = game.ask('survey');
  const rock = rocks.find((disc) => rocks.every((other) => other === disc || distance(disc, other) > 25));
  const tangent = Math.atan2(rock.y, rock.x) + Math.PI / 2;
  const through = (centre) => [polar(centre, tangent, -22), polar(centre, tangent, 22)];
  draw(game, through(polar(rock, tangent + Math.PI / 2, rock.r - 1)));
  assert.ok(gapTo(lastCurrent(game), rock) > rock.r + 1);
  const ridge = rocks[2];
  mustRefuse(
    game,
    {
      type: 'draw',
      points: [
        [ridge.x - 14, ridge.y],
        [ridge.x + 14, ridge.y],
      ],
    },
    /Rock/,
  );
});

test('length is a pool, which erasing refunds', async () => {
  const game = await start();
  const pool = game.ask('survey').lengthLeft;
  const chord = (y) => ({
    type: 'draw',
    points: [
      [-80, y],
      [-5, y],
    ],
  });
  for (const y of [-8, 8, 24]) must(game, chord(y));
  draw(game, [
    { x: -20, y: -80 },
    { x: 10, y: -80 },
  ]);
  mustRefuse(game, chord(52), /too long/);
  eraseEverything(game);
  assert.equal(game.ask('survey').lengthLeft, pool);
  must(game, chord(52));
});

test('undo brings back everything that was erased, organisms whole, and redo takes it again', async () => {
  const game = await startAt('pond');
  must(game, { type: 'dive', cell: 1 });
  const layout = () => {
    const { currents, moulds } = game.ask('survey');
    return [
      currents.map(({ id, points }) => [id, points]).sort(),
      moulds.map(({ id, kind, awake }) => [id, kind, awake]).sort(),
    ];
  };
  const before = layout();
  const things = before[0].length + before[1].length;
  assert.ok(things > 15);
  eraseEverything(game);
  for (let i = 0; i < things; i++) must(game, { type: 'undo' });
  game.run(0.2);
  assert.deepEqual(layout(), before);
  for (let i = 0; i < things; i++) must(game, { type: 'redo' });
  assert.deepEqual(layout(), [[], []]);
  mustRefuse(game, { type: 'redo' }, /nothing to redo/);
});

test('a branch takes only overflow, and then steadily', async () => {
  const { game, spring } = await colonyOnFirstSpring(8);
  draw(game, ringOver(spring));
  draw(game, [spring, { x: 0, y: 0 }]);
  for (
    let loop = game.ask('survey').currents[0];
    sum(loop.riders) < loop.stock - 10;
    [loop] = game.ask('survey').currents
  ) {
    assert.ok(game.status().seconds < 90, 'the loop fills');
    assert.ok(game.status().rate < 0.1 * spring.rate, 'the branch waits');
    game.run(1);
  }
  game.run(40);
  for (let i = 0; i < 6; i++) {
    game.run(10);
    const [loop] = game.ask('survey').currents;
    assert.ok(sum(loop.riders) >= loop.stock);
    assert.ok(game.status().rate > 0.75 * spring.rate, `rate ${game.status().rate}`);
  }
});

test('a straight current washes a spring out, says so, and is no dead end', async () => {
  const { game, spring } = await colonyOnFirstSpring(8);
  draw(game, [spring, { x: 0, y: 0 }]);
  game.run(60);
  assert.ok(game.status().rate < 1.5);
  assert.ok(game.cells().id.includes(1), 'the founder cannot be spent');
  assert.ok(game.status().cells > 1, 'and it buds');
});

test('bad building commands are refused, and change nothing', async () => {
  const game = await start();
  for (const [command, reason] of [
    [{ type: 'draw' }, /`points` is missing/],
    [{ type: 'draw', points: 'abc' }, /list of \[x, y\]/],
    [{ type: 'draw', points: [[0, 0], [1]] }, /list of \[x, y\]/],
    [{ type: 'draw', points: [] }, /Drag further/],
    [
      {
        type: 'draw',
        points: [
          [20, 0],
          [20, 0],
        ],
      },
      /Drag further/,
    ],
    [
      {
        type: 'draw',
        points: [
          [0, 0],
          [Number.NaN, 9],
        ],
      },
      /finite/,
    ],
    [
      {
        type: 'draw',
        points: [
          [1e9, 0],
          [1e9, 1e9],
        ],
      },
      /outside the water/,
    ],
    [{ type: 'draw', points: Array.from({ length: 5000 }, (_, i) => [i, 0]) }, /points/],
    [{ type: 'erase', x: 0, y: 0 }, /nothing here/],
    [{ type: 'undo' }, /nothing to undo/],
    [{ type: 'plant', kind: 'dragon', x: 0, y: 30 }, /no design called `dragon`/],
    [{ type: 'plant', kind: 'rotifer', x: 0, y: 30 }, /not evolved/],
    [{ type: 'sort', kind: 'leaf', x: 0, y: 30 }, /no sorter/],
    [{ type: 'buy', key: 'wings' }, /no evolution/],
    [{ type: 'buy', key: 'cilia' }, /not on offer/],
    [{ type: 'enclose' }, /cannot close yet/],
    [{ type: 'feed', x: 0, y: 0 }, /sandbox/],
  ]) {
    mustRefuse(game, command, reason);
  }
});

test('any scribble is either refused or leaves a world that runs and saves', async () => {
  const { game } = await colonyOnFirstSpring(12);
  const next = random(11);
  let drawn = 0;
  for (let i = 0; i < 150; i++) {
    const size = 10 ** (2.2 * next());
    const origin = polar({ x: -30, y: 0 }, 7 * next(), 60 * next());
    const points = Array.from({ length: 2 + Math.floor(6 * next()) }, () => [
      origin.x + size * (next() - 0.5),
      origin.y + size * (next() - 0.5),
    ]);
    if (game.send({ type: 'draw', points }).ok) drawn++;
    if (game.ask('survey').lengthLeft < 60) eraseEverything(game);
    game.run(0.1);
  }
  assert.ok(drawn > 40);
  assert.ok(game.ask('survey').lengthLeft >= 0);
  assert.deepEqual(await game.load(await game.save()), { ok: true });
});

test('a ring drawn around a spring slides onto it', async () => {
  const game = await start();
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  draw(game, circle(spring, 15));
  assert.ok(lastCurrent(game).closed && gapTo(lastCurrent(game), spring) < 2);
});
