// What the engine makes of pointers, tools and the card, with no page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { must } from '../commands.js';
import { start } from '../harness.js';

const frames = (game, count) => Array.from({ length: count }, () => game.frame(1000 / 60));
const hud = (game) => game.ask('hud');
const currents = (game) => game.ask('survey').currents.length;

function point(game, phase, [x, y], more = {}) {
  must(game, { type: 'pointer', phase, id: 1, x, y, button: 0, ...more });
}

function drag(game, from, to, more) {
  point(game, 'down', from, more);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    point(
      game,
      'move',
      [0, 1].map((axis) => from[axis] + share * (to[axis] - from[axis])),
      more,
    );
  }
  point(game, 'up', to, more);
}

function onScreen(game, [x, y]) {
  const { camera } = game.ask('picture');
  return [640 + (x - camera.x) * camera.pxPerUnit, 360 + (y - camera.y) * camera.pxPerUnit];
}

function placeOf(game, cell) {
  const { id, x, y } = game.cells();
  return onScreen(game, [x[id.indexOf(cell)], y[id.indexOf(cell)]]);
}

async function colony(cells = 400) {
  const game = await start({ scene: 'sandbox', cells });
  must(game, { type: 'pause', on: true });
  must(game, { type: 'tool', key: 'stir' });
  frames(game, 1);
  return game;
}

/** The story, just as it first asks for a current. */
async function atFirstBranch() {
  const game = await start();
  const stir = (x, y, dx, dy) => {
    game.send({ type: 'stir', x, y, dx, dy });
    game.run(1 / 60);
  };
  const { x, y } = game.ask('survey').features.find(({ kind }) => kind === 'spring');
  while (game.status().goal.key === 'feed') {
    const cells = game.cells();
    stir(cells.x[0], cells.y[0], 4 * (x - cells.x[0]), 4 * (y - cells.y[0]));
  }
  for (let turn = 0; game.status().goal.key !== 'tap'; turn += 0.06) {
    assert.ok(turn < 3000, 'the opening ends');
    const radius = game.status().goal.key === 'circle' ? 14 : 5;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    stir(x + radius * cos, y + radius * sin, -3.6 * radius * sin, 3.6 * radius * cos);
  }
  frames(game, 2);
  return game;
}

test('the story hands over a new tool, and never takes away one that is in use', async () => {
  const game = await atFirstBranch();
  assert.equal(hud(game).tool, 'draw');
  const [[x, y]] = game
    .ask('survey')
    .currents[0].points.toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b));
  drag(game, onScreen(game, [x, y]), onScreen(game, [x / 2, y / 2]));
  assert.equal(currents(game), 2);
  frames(game, 900);
  assert.equal(hud(game).tool, 'draw');
});

test('a pen outranks a palm, whichever lands first, and its far end erases', async () => {
  const palm = { id: 7, touch: 1 };
  for (const palmFirst of [true, false]) {
    const game = await colony(1);
    must(game, { type: 'frame', x: 0, y: 0, radius: 60 });
    must(game, { type: 'tool', key: 'draw' });
    frames(game, 200);
    const { camera } = game.ask('picture');
    if (palmFirst) point(game, 'down', [900, 600], palm);
    point(game, 'down', [300, 200]);
    point(game, 'move', [400, 200]);
    if (!palmFirst) point(game, 'down', [900, 600], palm);
    point(game, 'down', [960, 620], { ...palm, id: 8 });
    point(game, 'move', [700, 650], palm);
    point(game, 'up', [600, 200]);
    point(game, 'up', [700, 650], palm);
    frames(game, 5);
    assert.equal(currents(game), 1);
    assert.deepEqual(game.ask('picture').camera, camera);

    drag(game, [300, 500], [600, 500], { ...palm, resting: 1 });
    frames(game, 5);
    assert.equal(currents(game), 1);
    assert.deepEqual(game.ask('picture').camera, camera);

    drag(game, [450, 200], [450, 200], { erases: 1 });
    assert.deepEqual([currents(game), hud(game).tool], [0, 'draw']);
  }
});

test('a tap that slides inspects what it landed on, and a ringed cell wins over its neighbours', async () => {
  const game = await colony(3000);
  for (const touch of [0, 1]) {
    const [x, y] = placeOf(game, 900 + touch);
    const before = game.cells().x;
    drag(game, [x, y], [x + 8, y], { touch });
    assert.equal(hud(game).inspected.cell, 900 + touch);
    assert.deepEqual(game.cells().x, before);
  }
  must(game, { type: 'name', cell: 500, name: 'Kept' });
  const [x, y] = placeOf(game, 500);
  must(game, { type: 'inspect', x, y });
  const off = hud(game).inspected.radius + 3;
  for (let angle = 0; angle < 6; angle++) {
    const place = [x + off * Math.cos(angle), y + off * Math.sin(angle)];
    drag(game, place, place);
    assert.equal(hud(game).inspected.cell, 500);
  }
});

test('a name that is being typed goes to the cell on the card, however the card is taken away', async () => {
  const ways = {
    wheel: ({ x, y }) => ({ type: 'wheel', x, y, delta: -2200 }),
    flight: () => ({ type: 'flyInto', cell: 9 }),
    command: () => ({ type: 'dive', cell: 9 }),
    closing: () => ({ type: 'closeInspect' }),
    another: () => ({ type: 'inspect', x: 500, y: 300 }),
  };
  for (const [way, leave] of Object.entries(ways)) {
    const game = await colony();
    const [x, y] = placeOf(game, 5);
    must(game, { type: 'inspect', x, y });
    const { universe } = hud(game).inspected;
    must(game, { type: 'draftName', name: 'Ada' });
    must(game, leave({ x, y }));
    frames(game, 240);
    const names = game.ask('names').names.map((named) => [named.name, named.cell, named.universe]);
    assert.deepEqual(names, [['Ada', 5, universe]], way);
  }
});

test('a blank name, in any script, restores the seeded one', async () => {
  const game = await colony();
  for (const name of ['   ', '\u3000', '\u00a0\u200b\t']) {
    must(game, { type: 'name', cell: 5, name: ' Ada ' });
    assert.equal(game.ask('names').names[0].name, ' Ada ');
    must(game, { type: 'name', cell: 5, name });
    assert.deepEqual(game.ask('names').names, []);
  }
});

test('every name is listed after a load, shows in its water, and can be flown to from anywhere', async () => {
  const first = await colony(50);
  const [microbe] = first.ask('wild').wild;
  must(first, { type: 'name', cell: 7, name: 'Click' });
  must(first, { type: 'name', cell: microbe.id, name: 'Wild one' });
  for (const cell of [microbe.id, 2, 3]) must(first, { type: 'dive', cell });
  must(first, { type: 'name', cell: 4, name: 'Deep' });
  must(first, { type: 'rise', depth: 0 });
  must(first, { type: 'enclose' });
  must(first, { type: 'name', cell: 1, name: 'Outer' });

  const game = await start();
  assert.ok((await game.load(await first.save())).ok);
  must(game, { type: 'pause', on: true });
  const { names } = game.ask('names');
  const depths = { Deep: 4, Click: 1, Outer: 0, 'Wild one': 1 };
  assert.equal(names.length, 4);
  for (const reduced of [false, true]) {
    must(game, { type: 'reduceMotion', on: reduced });
    for (const [name, depth] of Object.entries(depths)) {
      const { universe, cell } = names.find((named) => named.name === name);
      must(game, { type: 'flyToName', universe, cell });
      for (let frame = 0; frame < 100 && hud(game).moving; frame++) game.frame(100);
      const label = hud(game).labels.find(({ text }) => text === name);
      assert.equal(hud(game).depth, depth, name);
      assert.ok(label?.tone === 'given' && Math.abs(label.x - 640) < 20, name);
    }
  }
  assert.match(game.send({ type: 'flyToName', universe: 'nowhere', cell: 1 }).reason, /No stored universe/);
  must(game, { type: 'release', cell: microbe.id });
  assert.deepEqual(
    game.ask('names').names.map(({ name }) => name),
    ['Outer', 'Click'],
  );
});

test('after that flight the camera stays with the cell, wherever the goal lies', async () => {
  const game = await start();
  assert.ok((await game.load(readFileSync(new URL('../saves/v1-dish.cellula', import.meta.url)))).ok);
  const [cell] = game.cells().id;
  must(game, { type: 'name', cell, name: 'Rider' });
  must(game, { type: 'visit', scale: 0 });
  frames(game, 120);
  must(game, { type: 'flyToName', ...game.ask('names').names.find(({ name }) => name === 'Rider') });
  frames(game, 480);
  const [x, y] = placeOf(game, cell);
  assert.ok(Math.hypot(x - 640, y - 360) < 20);
});

test('from empty water or from far out, every goal shows the way back', async () => {
  const saved = ['drop', 'dish', 'pond', 'body'].map(
    (act) => new URL(`../saves/v1-${act}.cellula`, import.meta.url),
  );
  for (const file of [undefined, ...saved]) {
    const game = await start();
    if (file) assert.ok((await game.load(readFileSync(file))).ok);
    must(game, { type: 'pause', on: true });
    must(game, { type: 'slide', x: 30_000, y: 0 });
    game.frame(16);
    assert.ok(hud(game).goal.wayBack.x < 0);
    must(game, { type: 'showGoal' });
    for (let frame = 0; frame < 100; frame++) game.frame(100);
    assert.equal(hud(game).goal.wayBack, undefined);
  }
});

test('scenery shows no tools', async () => {
  for (const scene of ['lava', 'swarm']) {
    const { tool, tools, length, canEnclose } = hud(await start({ scene }));
    assert.deepEqual([tool, tools, length, canEnclose], [undefined, undefined, undefined, false]);
  }
});
