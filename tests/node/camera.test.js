// Panning and zooming within one universe.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import {
  cellOf,
  FRAME_MS,
  film,
  filmFlight,
  must,
  mustRefuse,
  SCREEN,
  toScreen,
  toWorld,
} from '../zooming.js';

async function pausedSandbox(cells = 5000) {
  const game = await start({ scene: 'sandbox', cells });
  must(game, { type: 'pause', on: true });
  return game;
}

const cameraOf = (game) => game.ask('picture').camera;
const settle = (game) => filmFlight(game, 9).at(-1).camera;
const point = (game, phase, x, y, more) =>
  must(game, { type: 'pointer', phase, id: 1, x, y, button: 0, touch: 0, ...more });

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}`);
}

function assertSamePoint(actual, expected, tolerance) {
  assertNear(Math.hypot(actual.x - expected.x, actual.y - expected.y), 0, tolerance);
}

test('the wheel zooms about the pointer, by its summed delta alone, at any frame rate', async () => {
  const pointer = { x: 900, y: 200 };
  const zooms = [];
  for (const [events, ms] of [
    [1, FRAME_MS],
    [100, FRAME_MS],
    [10, 1000 / 30],
    [25, 1000 / 144],
  ]) {
    const game = await pausedSandbox();
    const before = cameraOf(game);
    for (let i = 0; i < events; i++) {
      must(game, { type: 'wheel', ...pointer, delta: -100 / events });
      game.frame(ms);
    }
    const after = settle(game);
    assertSamePoint(toScreen(after, toWorld(before, pointer)), pointer, 0.01);
    zooms.push(after.pxPerUnit / before.pxPerUnit);
  }
  for (const zoom of zooms) assertNear(zoom, Math.exp(0.3), 1e-4);
});

test('one notch of the wheel eases in and out', async () => {
  const game = await pausedSandbox();
  const sizes = [cameraOf(game).pxPerUnit];
  must(game, { type: 'wheel', x: 640, y: 360, delta: -100 });
  sizes.push(...film(game, 40).map(({ camera }) => camera.pxPerUnit));
  const steps = sizes.slice(1).map((size, i) => Math.log(size / sizes[i]));
  assert.ok(steps.every((step) => step >= 0 && step < 0.035));
  assert.ok(steps[0] < steps[3] / 2 && steps.at(-1) < 1e-3);
});

test('the camera reaches from one cell filling the screen to a million', async () => {
  const game = await pausedSandbox(1);
  must(game, { type: 'frame', ...cellOf(game, 1), radius: 1 });
  assertNear(settle(game).pxPerUnit, SCREEN.height / 2, 0.01);
  must(game, { type: 'count', cells: 1_000_000 });
  must(game, { type: 'wheel', x: 640, y: 360, delta: 5000 });
  for (let frame = 0; frame < 40; frame++) game.frame(100);
  const radius = game.cells().x.reduce((most, x) => Math.max(most, x));
  must(game, { type: 'count', cells: 1 });
  const radiusPx = radius * cameraOf(game).pxPerUnit;
  assert.ok(radiusPx > SCREEN.height / 8 && radiusPx < SCREEN.height / 2, `${radiusPx} px`);
});

test('a right or middle drag holds the water, and a primary drag leaves the camera to the tool', async () => {
  for (const button of [0, 1, 2]) {
    const game = await pausedSandbox();
    const grabbed = toWorld(cameraOf(game), { x: 500, y: 300 });
    point(game, 'down', 500, 300, { button });
    point(game, 'move', 620, 250);
    film(game, 30);
    point(game, 'up', 620, 250, { button });
    const expected = button ? { x: 620, y: 250 } : { x: 500, y: 300 };
    assertSamePoint(toScreen(settle(game), grabbed), expected, 0.01);
  }
});

test('a second finger cancels the tool, and the two pinch and pan', async () => {
  const [game, untouched] = [
    await start({ scene: 'sandbox', cells: 5000 }),
    await start({ scene: 'sandbox', cells: 5000 }),
  ];
  const before = cameraOf(game);
  const finger = (phase, id, x) => point(game, phase, x, 300, { id, touch: 1 });
  finger('down', 1, 500);
  finger('down', 2, 600);
  finger('move', 1, 550);
  finger('move', 2, 750);
  for (const either of [game, untouched]) film(either, 5);
  const after = cameraOf(game);
  assertNear(after.pxPerUnit / before.pxPerUnit, 2, 1e-4);
  assertSamePoint(toScreen(after, toWorld(before, { x: 500, y: 300 })), { x: 550, y: 300 }, 0.01);
  assert.equal(game.hash(), untouched.hash());
});

test('held keys pan as steadily a million sectors out as at home', async () => {
  const travels = [];
  for (const x of [0, 128e6]) {
    const game = await pausedSandbox(1);
    must(game, { type: 'frame', x, y: 500, radius: 10 });
    settle(game);
    must(game, { type: 'pan', x: 1, y: 0, zoom: 0 });
    travels.push(film(game, 30).map(({ camera }) => (camera.x - x) * camera.pxPerUnit));
  }
  assert.ok(travels[0].at(-1) > 200);
  for (const [frame, px] of travels[0].entries()) assertNear(travels[1][frame], px, 0.001);
});

test('the camera sends `look` only while it is watching', async () => {
  const game = await pausedSandbox(50);
  const before = game.hash();
  film(game, 2);
  assert.equal(game.hash(), before);
  must(game, { type: 'watch', on: true });
  film(game, 1);
  assert.notEqual(game.hash(), before);
});

test('the sandbox pulls back from a growing colony, unless the player is moving the camera', async () => {
  for (const playerMoves of [false, true]) {
    const game = await start({ scene: 'sandbox', cells: 8 });
    const before = cameraOf(game).pxPerUnit;
    for (let frame = 0; frame < 720; frame++) {
      if (frame % 180 === 0) must(game, { type: 'feed', x: 0, y: 0 });
      if (playerMoves && frame % 120 === 0) must(game, { type: 'wheel', x: 640, y: 360, delta: 0.1 });
      game.frame(FRAME_MS);
    }
    assert.ok(game.status().cells > 50);
    const zoom = cameraOf(game).pxPerUnit / before;
    assert.ok(playerMoves ? zoom > 0.99 : zoom < 0.8, `zoomed by ${zoom}`);
  }
});

test('bad input is refused, and leaves the camera still', async () => {
  const game = await pausedSandbox(5);
  const before = cameraOf(game);
  mustRefuse(game, { type: 'wheel', x: 1, y: 1, delta: NaN }, /`delta`/);
  mustRefuse(game, { type: 'pan', x: 2, y: 0 }, /`x`/);
  mustRefuse(game, { type: 'pointer', phase: 'hover', x: 1, y: 1 }, /`phase`/);
  mustRefuse(game, { type: 'frame', x: 0, y: 0, radius: 0 }, /`radius`/);
  assert.deepEqual(settle(game), before);
});
