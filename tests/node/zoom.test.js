// The camera across membranes: one continuous picture, whoever crosses them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { cellOf, dive, film, filmFlight, must, rise, SCREEN, toScreen } from '../zooming.js';

const sandbox = (cells) => start({ scene: 'sandbox', cells });
const MIDDLE = { x: SCREEN.width / 2, y: SCREEN.height / 2 };
const scroll = (game, pointer, delta, frames) =>
  film(game, frames, () => must(game, { type: 'wheel', ...pointer, delta }));

/**
 * From each frame to the next, every universe on screen keeps its place, size and opacity within the limits,
 * and one comes or goes only while it is all but invisible, or hidden behind one that fills the screen.
 * `swim` is how far a cell that the camera follows may move in a frame, in units.
 */
function assertContinuous(pictures, { px, eFolds, swim = 0 }) {
  for (let frame = 1; frame < pictures.length; frame++) {
    const [before, after] = [pictures[frame - 1].layers, pictures[frame].layers];
    const at = (what, amount) => `frame ${frame}: a universe ${what} by ${amount}`;
    for (const [these, those] of [
      [before, after],
      [after, before],
    ]) {
      for (const layer of these.filter(({ key }) => Number(`0x${key}`) !== 0)) {
        const other = those.find(({ key }) => key === layer.key);
        if (
          other &&
          (isUnderAfterimage(other, those, layer, px) || isUnderAfterimage(layer, these, other, px))
        )
          continue;
        if (other) {
          const moved = Math.hypot(layer.x - other.x, layer.y - other.y) * layer.pxPerUnit;
          const grew = Math.abs(Math.log(layer.pxPerUnit / other.pxPerUnit));
          assert.ok(moved <= px + swim * layer.pxPerUnit, at('jumps', moved));
          assert.ok(grew <= eFolds, at('grows', grew));
          assert.ok(
            Math.abs(layer.opacity - other.opacity) <= 0.2,
            at('flashes', layer.opacity - other.opacity),
          );
        } else if (isOnScreen(layer, px) && !isCovered(these, those, layer)) {
          assert.ok(layer.opacity <= 0.1, at('pops', layer.opacity));
        }
      }
    }
  }
}

/** Whether a universe that has just been seeded afresh is hidden by the picture of its last visit, which is as `was`. */
function isUnderAfterimage(layer, layers, was, px) {
  const isAsItWas = ({ x, y, pxPerUnit }) =>
    Math.hypot(x - was.x, y - was.y) * pxPerUnit <= px && Math.abs(pxPerUnit / was.pxPerUnit - 1) < 0.12;
  const over = layers.slice(layers.indexOf(layer));
  return over.some((each) => Number(`0x${each.key}`) === 0 && each.opacity > 0.98 && isAsItWas(each));
}

/** Whether it reaches more than `px` into the screen. */
function isOnScreen({ x, y, pxPerUnit, windowRadius }, px) {
  const outside = (offset, side) => Math.max(Math.abs(offset) * pxPerUnit - side / 2, 0);
  return !windowRadius || Math.hypot(outside(x, SCREEN.width), outside(y, SCREEN.height)) < windowRadius - px;
}

/** Whether the other frame's outermost universe is, in this frame, a window that all but fills the screen. */
function isCovered(layers, others, layer) {
  const cover = layers.find(({ key }) => key === others[0].key);
  if (!cover || cover.pxPerUnit > layer.pxPerUnit * 4 || cover.opacity < 1) return false;
  const corner = (offset, side) => Math.abs(offset) * cover.pxPerUnit + side / 2;
  return Math.hypot(corner(cover.x, SCREEN.width), corner(cover.y, SCREEN.height)) < cover.windowRadius;
}

/** Dives by scrolling, and returns the pictures. */
function scrollInto(game, pointer) {
  const { length } = game.status().path;
  const pictures = [];
  while (game.status().path.length === length) {
    pictures.push(...scroll(game, pointer, -12, 1));
    assert.ok(pictures.length < 400, 'scrolling never dives');
  }
  return pictures;
}

test('scrolling falls through universe after universe and back, in one continuous picture', async () => {
  const game = await sandbox(60);
  const pointer = { x: 700, y: 330 };
  const down = scroll(game, pointer, -12, 700);
  assert.ok(game.status().path.length >= 4, `only ${game.status().path}`);
  const up = scroll(game, pointer, 12, 740);
  assert.deepEqual([game.status().path, game.status().stored], [[], 0]);
  assertContinuous([...down, ...up], { px: 45, eFolds: 0.04, swim: 0.2 });
});

test('the picture is as steady 1,000 levels down as at the top', async () => {
  const game = await sandbox(5);
  for (let i = 0; i < 1000; i++) dive(game, 1);
  filmFlight(game, 1);
  const pictures = scroll(game, MIDDLE, 12, 300);
  assert.ok(game.status().path.length < 999);
  assertContinuous(pictures, { px: 5, eFolds: 0.04 });
  assert.match(game.ask('hud').scaleBar.text, /^([25] × )?10⁻[⁰¹²³⁴-⁹]{4} m$/);
});

test('scrolling back leaves you where you were', async () => {
  const game = await sandbox(30);
  must(game, { type: 'pause', on: true });
  const before = { hash: game.hash(), camera: game.ask('picture').camera };
  const pointer = toScreen(before.camera, cellOf(game, 17));
  must(game, { type: 'wheel', ...pointer, delta: -1100 });
  filmFlight(game, 3);
  assert.deepEqual(game.status().path, [17]);
  must(game, { type: 'wheel', ...pointer, delta: 1100 });
  const { camera } = filmFlight(game, 3).at(-1);
  assert.equal(game.hash(), before.hash);
  assert.ok(Math.abs(camera.pxPerUnit / before.camera.pxPerUnit - 1) < 1e-3);
  assert.ok(Math.hypot(camera.x - before.camera.x, camera.y - before.camera.y) < 0.01);
});

test('what is glimpsed in a cell is what is found there', async () => {
  const game = await sandbox(30);
  must(game, { type: 'enclose' });
  must(game, { type: 'frame', x: 0, y: 0, radius: 5 });
  filmFlight(game, 5);
  must(game, { type: 'count', cells: 7 });
  for (const kind of ['variation', 'generated']) {
    const pictures = scrollInto(game, { x: 700, y: 360 });
    const glimpsed = pictures
      .at(-12)
      .layers.filter(({ opacity, windowRadius }) => windowRadius && opacity > 0.3);
    const open = scroll(game, MIDDLE, -12, 45).at(-1);
    const found = open.layers.find(({ pxPerUnit }) => Math.abs(pxPerUnit / open.camera.pxPerUnit - 1) < 1e-4);
    assert.ok(
      glimpsed.some(({ key }) => key === found.key),
      kind,
    );
  }
});

test('a colony too large for more than one glimpse shows in the cell under the pointer', async () => {
  const game = await sandbox(70_000);
  must(game, { type: 'enclose' });
  must(game, { type: 'count', cells: 30 });
  const { camera } = game.ask('picture');
  const pictures = scrollInto(game, toScreen(camera, cellOf(game, 25)));
  assert.deepEqual(game.status().path, [25]);
  assertContinuous(pictures, { px: 45, eFolds: 0.04 });
  assert.ok(pictures.every(({ layers }) => layers.length <= 4));
});

test('zooming catches a cell that swims, and one that the pointer just misses', async () => {
  const game = await sandbox(1);
  must(game, { type: 'feed', x: 42, y: 0 });
  game.run(1);
  const from = cellOf(game, 1);
  must(game, { type: 'pause', on: true });
  must(game, { type: 'frame', ...from, radius: 8 });
  const { camera } = filmFlight(game, 3).at(-1);
  must(game, { type: 'pause', on: false });
  const pictures = scrollInto(game, toScreen(camera, { x: from.x, y: from.y + 2.5 }));
  assert.deepEqual(game.status().path, [1]);
  rise(game);
  assert.ok(cellOf(game, 1).x - from.x > 4, 'the cell swam');
  assert.ok(pictures.length > 60);
});

test('from inside one cell, scrolling at its neighbour crosses over into that', async () => {
  const game = await sandbox(7);
  must(game, { type: 'pause', on: true });
  const [home, cells] = [cellOf(game, 1), game.cells()];
  const body = cells.x.indexOf(Math.max(...cells.x));
  const towards = Math.atan2(cells.y[body] - home.y, cells.x[body] - home.x);
  dive(game, 1);
  filmFlight(game, 4);
  const pictures = scroll(
    game,
    { x: 640 + 700 * Math.cos(towards), y: 360 + 700 * Math.sin(towards) },
    -12,
    70,
  );
  assert.deepEqual(game.status().path, [cells.id[body]]);
  assertContinuous(pictures, { px: 70, eFolds: 0.04 });
});

test('scrolling dives into a wild microbe', async () => {
  const game = await sandbox(1);
  const microbe = game.ask('wild').wild.find(({ challenge }) => !challenge);
  must(game, { type: 'frame', x: microbe.x, y: microbe.y, radius: 40 });
  filmFlight(game, 4);
  assertContinuous(scrollInto(game, MIDDLE), { px: 45, eFolds: 0.04 });
  assert.deepEqual(game.status().path, [microbe.id]);
});

test('over a microbe that the colony has overgrown, scrolling dives into a cell', async () => {
  const game = await sandbox(3000);
  const microbe = game.ask('wild').wild[0];
  scrollInto(game, toScreen(game.ask('picture').camera, microbe));
  assert.ok(game.status().path[0] <= 3000);
});

test('a command takes effect at once, and the camera flies to match', async () => {
  const game = await sandbox(60);
  const pictures = film(game, 1);
  const commands = [
    [{ type: 'dive', cell: 33 }, [33]],
    [{ type: 'dive', cell: 20 }, [33, 20]],
    [{ type: 'rise' }, [33]],
    [{ type: 'rise' }, []],
    [{ type: 'enclose' }, []],
    [{ type: 'dive', cell: 1 }, [1]],
  ];
  for (const [command, path] of commands) {
    must(game, command);
    assert.deepEqual(game.status().path, path);
    const flight = filmFlight(game, 6);
    assert.ok(flight.length > 30, `${command.type} is seen`);
    assert.deepEqual(game.status().path, path);
    assertContinuous([pictures.at(-1), ...flight], { px: 70, eFolds: 0.08 });
    pictures.push(...flight);
  }
});

test('the breadcrumb and the home button fly through the membranes between', async () => {
  const game = await sandbox(40);
  for (const cells of [20, 10]) {
    must(game, { type: 'enclose' });
    must(game, { type: 'count', cells });
  }
  filmFlight(game, 5);
  const journeys = [
    [{ type: 'flyInto', cell: 7 }, [7]],
    [{ type: 'flyInto', cell: 15 }, [7, 15]],
    [{ type: 'flyHome' }, [1, 1]],
    [{ type: 'flyTo', depth: 0 }, []],
  ];
  for (const [control, path] of journeys) {
    const before = film(game, 1);
    must(game, control);
    assertContinuous([...before, ...filmFlight(game, 6)], { px: 90, eFolds: 0.11 });
    assert.deepEqual(game.status().path, path);
  }
});

test('the first cell is a few seconds away from any depth or distance', async () => {
  const leaves = [
    (game) => must(game, { type: 'frame', x: 1e11, y: -1e11, radius: 5 }),
    (game) => Array.from({ length: 500 }, () => dive(game, 2)),
  ];
  for (const scales of [0, 40]) {
    for (const leave of leaves) {
      const game = await sandbox(9);
      for (let scale = 0; scale < scales; scale++) {
        must(game, { type: 'enclose' });
        must(game, { type: 'count', cells: 3 });
      }
      leave(game);
      filmFlight(game, 3);
      must(game, { type: 'flyHome' });
      const { camera } = filmFlight(game, 3).at(-1);
      assert.deepEqual([...game.status().path, 1], game.status().firstCell);
      const { x, y } = toScreen(camera, cellOf(game, 1));
      assert.ok(Math.hypot(x - MIDDLE.x, y - MIDDLE.y) < 10 && camera.pxPerUnit > 50);
    }
  }
});

test('the player can break off a flight', async () => {
  const game = await sandbox(400);
  must(game, { type: 'flyInto', cell: 300 });
  film(game, 15);
  must(game, { type: 'wheel', ...MIDDLE, delta: 20 });
  filmFlight(game, 1);
  assert.deepEqual(game.status().path, []);
});

test('with reduced motion a flight is a fade, and the water stands still', async () => {
  const game = await sandbox(60);
  must(game, { type: 'reduceMotion', on: true });
  for (const request of [{ type: 'flyInto', cell: 9 }, { type: 'flyHome' }, { type: 'dive', cell: 4 }]) {
    must(game, request);
    const pictures = filmFlight(game, 1);
    const sizes = pictures.map(({ layers }) => layers[0].pxPerUnit);
    const cuts = pictures.filter((_, i) => i > 0 && Math.abs(sizes[i] / sizes[i - 1] - 1) > 1e-4);
    assert.equal(cuts.length, 1);
    assert.ok(cuts[0].layers.every(({ opacity }) => opacity === 0));
    assert.equal(pictures.at(-1).layers[0].opacity, 1);
  }
  const { camera } = scroll(game, { x: 100, y: 100 }, 10, 20).at(-1);
  assert.deepEqual([camera.waterPan, camera.waterZoom], [0, 0]);
});

test('the scale bar shows a cell 10 µm across, and runs on evenly through a membrane', async () => {
  const game = await sandbox(20);
  const metres = { nm: 1e-9, µm: 1e-6, mm: 1e-3 };
  const metresPerPx = () => {
    const { px, text } = game.ask('hud').scaleBar;
    assert.ok(px > 40 && px <= 120);
    return (Number.parseFloat(text) * metres[text.split(' ')[1]]) / px;
  };
  assert.ok(Math.abs((2 * game.ask('picture').camera.pxPerUnit * metresPerPx()) / 10e-6 - 1) < 1e-4);
  for (let frame = 0, last = metresPerPx(); frame < 150; frame++) {
    scroll(game, MIDDLE, -12, 1);
    const now = metresPerPx();
    assert.ok(now < last && now > last * 0.96);
    last = now;
  }
  assert.equal(game.ask('hud').depth, 1);
  assert.ok(Math.abs(game.ask('hud').zoomSpeed - 12 * 0.003 * 60) < 0.01);
});

test('after any jumble of gestures, flights and commands the camera comes to rest in the open universe', async () => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const game = await sandbox(25);
  const pointer = () => ({ x: random() * SCREEN.width, y: random() * SCREEN.height });
  const cell = () => pick([1, pick(game.cells().id), pick(game.ask('wild').wild)?.id]);
  const requests = [
    () => ({ type: 'wheel', ...pointer(), delta: -3000 * random() }),
    () => ({ type: 'wheel', ...pointer(), delta: 2000 * random() }),
    () => ({ type: 'pan', x: pick([-1, 0, 1]), y: pick([-1, 0, 1]), zoom: pick([-1, 0, 1]) }),
    () => ({
      type: 'pointer',
      phase: pick(['down', 'move', 'up']),
      id: pick([1, 2]),
      ...pointer(),
      touch: 1,
    }),
    () => ({ type: pick(['dive', 'flyInto', 'release']), cell: cell() }),
    () => ({ type: pick(['rise', 'enclose', 'flyHome']) }),
    () => ({ type: 'flyTo', depth: pick([0, 1, 2]) }),
    () => ({ type: 'frame', x: 10 ** (11 * random()), y: 0, radius: 10 ** (8 * random() - 4) }),
    () => ({ type: 'count', cells: pick([1, 30]) }),
    () => ({ type: 'reduceMotion', on: random() < 0.2 }),
  ];
  for (let round = 0; round < 40; round++) {
    for (let i = 0; i < 12; i++) {
      game.send(pick(requests)());
      film(game, pick([0, 1, 20]));
    }
    must(game, { type: 'pan', x: 0, y: 0, zoom: 0 });
    for (const id of [1, 2]) must(game, { type: 'pointer', phase: 'cancel', id, ...MIDDLE, touch: 1 });
    const { camera, layers } = filmFlight(game, 9).at(-1);
    const open = layers.find(({ pxPerUnit }) => Math.abs(pxPerUnit / camera.pxPerUnit - 1) < 1e-4);
    assert.ok(open?.opacity > 0.99, `round ${round}: ${JSON.stringify({ camera, layers })}`);
  }
  assert.deepEqual(await game.load(await game.save()), { ok: true });
});
