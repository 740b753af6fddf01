import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play } from '../bot.js';
import { currentFor, enter, solve } from '../challenge-solver.js';
import { start } from '../harness.js';
import { draw } from '../stories.js';

const earned = (game) =>
  game
    .ask('achievements')
    .achievements.filter((each) => each.earned)
    .map((each) => each.key);

/** Checks that `deed` earns exactly these. */
function assertEarns(game, keys, deed) {
  const before = earned(game);
  deed();
  game.run(0.25);
  assert.deepEqual(
    earned(game).filter((key) => !before.includes(key)),
    keys,
  );
}

function dive(game, times) {
  for (let i = 0; i < times; i++) assert.ok(game.send({ type: 'dive', cell: 1 }).ok);
}

test('an achievement is announced once, and saved', async () => {
  const game = await start();
  const announced = () => game.ask('hud').notices.filter(({ type }) => type === 'achievement').length;
  assertEarns(game, [], () => game.run(5));
  assertEarns(game, ['pet'], () => game.send({ type: 'name', cell: 1, name: 'Ada' }));
  assert.equal(announced(), 1);
  const copy = await start();
  await copy.load(await game.save());
  assert.deepEqual(earned(copy), ['pet']);
  game.run(5);
  assert.equal(announced(), 0);
});

test('diving changes no saved state by itself, and the sandbox awards nothing', async () => {
  const game = await start({ scene: 'sandbox' });
  const before = game.hash();
  dive(game, 60);
  game.send({ type: 'rise', depth: 0 });
  assert.equal(game.hash(), before);
  assertEarns(game, [], () => dive(game, 60));
});

test('going deep and going far are rewarded', async () => {
  const game = await start();
  assertEarns(game, [], () => game.send({ type: 'look', x: 1800, y: 0, radius: 50 }));
  assertEarns(game, ['voyage'], () => game.send({ type: 'look', x: 2000, y: 0, radius: 50 }));
  assertEarns(game, [], () => dive(game, 4));
  assertEarns(game, ['turtles'], () => dive(game, 1));
  assertEarns(game, ['abyss'], () => dive(game, 45));
  assertEarns(game, ['bottle'], () => game.send({ type: 'stir', x: 0, y: 0, dx: 1, dy: 0 }));
  assertEarns(game, ['globe'], () => {
    for (let tick = 0; tick < 600; tick++) {
      const [angle, radius] = [tick / 15, 8 + ((tick / 6) % 45)];
      const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      game.send({ type: 'stir', x, y, dx: -4 * y, dy: 4 * x });
      game.run(1 / 60);
    }
  });
});

test('the whole field guide can be filled by clicking', async () => {
  const game = await start();
  const click = (x, y) => {
    game.send({ type: 'frame', x, y, radius: 20 });
    for (let i = 0; i < 8; i++) game.frame(500);
    game.send({ type: 'inspect', x: 640, y: 360 });
  };
  game.send({ type: 'pause', on: true });
  const missing = () => game.ask('guide').entries.filter((entry) => !entry.found);
  game.send({ type: 'look', x: 0, y: 0, radius: 700 });
  assertEarns(game, ['naturalist'], () => {
    for (const { id } of game.ask('wild').wild) game.send({ type: 'discover', id });
  });
  for (let depth = 0; depth < 200 && missing().length; depth++) {
    const { features, rocks } = game.ask('survey');
    const wanted = missing().map((entry) => entry.key);
    const places = [
      ...features.filter(({ kind }) => wanted.includes(kind)),
      ...(wanted.includes('rock') ? rocks : []),
    ];
    for (const { x, y, r } of places) {
      for (const share of [0, 0.9]) click(x + share * r, y);
    }
    game.run(0.25);
    dive(game, 1);
  }
  game.run(0.25);
  assert.deepEqual(missing(), []);
  for (const key of ['architect', 'guide']) assert.ok(earned(game).includes(key), key);
});

test('a quick solution of each challenge is rewarded, and so are three genes', async () => {
  const game = await start();
  for (const [kind, key, par] of [
    ['herd', 'sheepdog', 55],
    ['unjam', 'plumber', 55],
    ['sort', 'librarian', 55],
  ]) {
    enter(game, kind);
    for (let tries = 0; tries < 20 && !earned(game).includes(key); tries++) {
      game.send({ type: 'reset' });
      if (kind === 'unjam') draw(game, currentFor(game, kind));
      const { seconds, genes } = solve(game, kind);
      if (genes.length) game.send({ type: 'chooseGene', key: genes[0].key });
      game.run(0.25);
      assert.equal(earned(game).includes(key), seconds < par);
    }
    assert.ok(earned(game).includes(key), key);
    assert.equal(earned(game).includes('chimera'), kind === 'sort');
    game.send({ type: 'rise' });
  }
});

test('a tiny layout and a tangled one are rewarded', async () => {
  const game = await start();
  await play(game, { stop: ({ goal }) => goal.key === 'evolve' });
  const draw = (points) => assert.deepEqual(game.send({ type: 'draw', points }), { ok: true });
  const eraseAll = () => {
    for (const { points } of game.ask('survey').currents.reverse()) {
      const [x, y] = points[points.length >> 1];
      assert.ok(game.send({ type: 'erase', x, y }).ok);
    }
  };
  const spring = game.ask('survey').features.find(({ kind }) => kind === 'spring');
  const around = (turn) => [spring.x + 5 + 9 * Math.cos(turn), spring.y + 9 * Math.sin(turn)];
  assertEarns(game, [], () => game.run(20));
  assertEarns(game, [], () => {
    eraseAll();
    game.run(12);
  });
  assertEarns(game, ['bonsai'], () => {
    draw(Array.from({ length: 25 }, (_, i) => around((i * Math.PI) / 12)));
    draw([around(-0.5), [0, 0]]);
    game.run(90);
  });
  assertEarns(game, ['knot'], () => {
    eraseAll();
    for (const y of [-42, -30])
      draw([
        [-22, y],
        [30, y],
      ]);
    for (const x of [-8, 4, 16])
      draw([
        [x, -56],
        [x, -18],
      ]);
  });
});
