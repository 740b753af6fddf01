// The Return is played once, and the tests look at what was noted and saved on the way.
import assert from 'node:assert/strict';
import test from 'node:test';
import { featuresOf } from '../bot/farming.js';
import { distance } from '../bot/geometry.js';
import { longestWait } from '../bot/timeline.js';
import { play } from '../bot.js';
import { start } from '../harness.js';
import { startAt, twinOf } from '../stories.js';
import { cellOf, dive, must, mustRefuse, SCREEN, toScreen } from '../zooming.js';

const FRAME_MS = 50;

async function open(save) {
  const game = await start();
  assert.deepEqual(await game.load(save), { ok: true });
  return game;
}

/** What is built in each of the story's factories. Organisms wander, so their places are left out. */
function factoriesOf(game) {
  return [0, 1, 2, 3].map((scale) => {
    must(game, { type: 'visit', scale });
    const { currents, moulds } = game.ask('survey');
    return { currents: currents.map(({ points }) => points), moulds: moulds.map(({ kind }) => kind) };
  });
}

async function playReturn() {
  const game = await startAt('return');
  const built = factoriesOf(game);
  must(game, { type: 'visit', scale: 0 });
  must(game, { type: 'name', cell: 1, name: 'Eve' });
  must(game, { type: 'visit', scale: 3 });
  const [saves, captions] = [{}, new Set()];
  const timeline = await play(game, {
    stop({ goal }) {
      const { caption } = game.ask('hud');
      if (caption) captions.add(caption.text);
      if (/carry_d|touch/.test(goal.key)) saves[goal.key] ??= game.saveAtOnce();
      if (game.ask('survey').swimmer?.angle) saves.swim ??= game.saveAtOnce();
      return false;
    },
  });
  return { game, built, saves, captions: [...captions], timeline };
}

const run = await playReturn();

const point = (game, phase, { x, y }) =>
  must(game, { type: 'pointer', phase, id: 1, x, y, button: 0, touch: 0 });

function click(game, place) {
  point(game, 'down', place);
  point(game, 'up', place);
}

function runFramesUntil(game, mostSeconds, isDone) {
  for (let ms = 0; !isDone(game.ask('hud')); ms += FRAME_MS) {
    assert.ok(ms < 1000 * mostSeconds, `not done after ${mostSeconds} s`);
    game.frame(FRAME_MS);
  }
}

/** Touches the first cell, and returns each frame of the finale. */
function filmFinale(game, eachFrame) {
  click(game, toScreen(game.ask('picture').camera, cellOf(game, 1)));
  const frames = [];
  for (game.frame(FRAME_MS); game.status().act === 'return'; game.frame(FRAME_MS)) {
    frames.push({ hud: game.ask('hud'), ...game.ask('picture') });
    eachFrame();
    assert.ok(frames.length < 1600, 'the finale does not end');
  }
  return frames;
}

test('the bot carries the heartbeat home in under three minutes, and never waits long', () => {
  assert.equal(run.game.status().finished, true);
  assert.deepEqual(
    run.timeline.filter(({ type }) => type === 'refused'),
    [],
  );
  const seconds = run.timeline.find(({ key }) => key === 'touch').seconds - run.timeline[0].seconds;
  assert.ok(seconds > 80 && seconds < 180, `${seconds} s`);
  assert.ok(longestWait(run.timeline).seconds < 45);
});

test('the words are about what this player built', () => {
  for (const scale of [1, 2, 3]) {
    const count = run.built[scale].currents.length;
    assert.ok(
      run.captions.some((text) => text.includes(` ${count} ${[0, 'currents', 'trails', 'vessels'][scale]}.`)),
    );
  }
  assert.ok(
    run.captions.some((text) =>
      /^The first cell\. \d+\sminutes old, with [\d.]+\s\w+illion\sdesc/.test(text),
    ),
  );
});

test('firstCell leads to the cell that the game began with, in the Drop as it was left', async () => {
  const dropKey = (await start({ seed: run.game.status().seed })).ask('picture').layers[0].key;
  for (const game of [run.game, await twinOf(run.game)]) {
    const { firstCell } = game.status();
    assert.equal(firstCell.length, 5);
    for (const cell of firstCell.slice(0, -1)) dive(game, cell);
    assert.ok(game.cells().id.includes(firstCell.at(-1)));
    assert.ok(game.ask('picture').layers.some(({ key }) => key === dropKey));
    assert.equal(game.status().path.length, 4);
    dive(game, firstCell.at(-1));
    assert.equal(game.ask('hud').breadcrumb.at(-1).name, 'Eve');
    assert.deepEqual(factoriesOf(game), run.built);
    must(game, { type: 'rise', depth: 0 });
  }
});

test('a player who strays is led back, and clicks on the pointer are enough', async () => {
  const game = await open(run.saves.carry_drop);
  must(game, { type: 'reduceMotion', on: true });
  dive(game, game.cells().id.at(-1));
  mustRefuse(game, { type: 'lead', x: 0, y: 0 }, /waiting in the Drop/);
  mustRefuse(game, { type: 'touch' }, /not reached/);
  for (let moves = 0; game.ask('hud').goal.key !== 'touch'; moves++) {
    assert.ok(moves < 40);
    game.frame(FRAME_MS);
    runFramesUntil(game, 10, ({ moving }) => !moving);
    const { action, target } = game.ask('hud').goal;
    if (action) must(game, action.command);
    else if (target) click(game, target);
    if (!action) game.run(2);
  }
  assert.equal(game.ask('hud').caption.title, 'Eve');
});

test('in the Dish the heartbeat cannot be dragged through open water, and in the Drop only circling counts', async () => {
  const dish = await open(run.saves.carry_dish);
  must(dish, { type: 'visit', scale: 1 });
  const { heartbeat } = dish.ask('survey');
  must(dish, { type: 'lead', x: heartbeat.x, y: heartbeat.y - 3 * heartbeat.r });
  dish.run(2);
  assert.deepEqual(dish.ask('survey').heartbeat, heartbeat);

  const drop = await open(run.saves.carry_drop);
  must(drop, { type: 'visit', scale: 0 });
  const home = cellOf(drop, 1);
  for (const { x, y } of [home, drop.ask('survey').heartbeat, home]) {
    must(drop, { type: 'lead', x, y });
    drop.run(5);
  }
  assert.ok(drop.status().goal.progress < 0.25);
});

test('a save in the middle of a stroke, of the finale or of the swim goes on just the same', async () => {
  const game = await open(run.saves.carry_drop);
  must(game, { type: 'visit', scale: 0 });
  for (const x of [60, 0, -60]) must(game, { type: 'lead', x, y: 30 });
  const dividing = await open(run.saves.touch);
  must(dividing, { type: 'touch' });
  for (const original of [game, dividing, await open(run.saves.swim)]) {
    original.run(2);
    const twin = await twinOf(original);
    for (const each of [original, twin]) each.run(6);
    assert.equal(twin.hash(), original.hash());
  }
  mustRefuse(dividing, { type: 'rise' }, /waking/);
});

test('the finale is one unbroken zoom that ends on the first frame of the game, whatever the hand does', async () => {
  const game = await open(run.saves.touch);
  const frames = filmFinale(game, () => must(game, { type: 'wheel', x: 10, y: 10, delta: -100 }));
  assert.ok(frames.every(({ hud, layers }) => hud.cinematic && layers[0].opacity === 1));
  assert.deepEqual([...new Set(frames.map(({ hud }) => hud.depth))], [3, 2, 1, 0]);

  for (const [i, { layers, hud }] of frames.slice(1).entries()) {
    const shared = layers.flatMap((now) => {
      const then = frames[i].layers.find(({ key }) => key === now.key);
      return then && now.opacity === 1 && Number.parseInt(now.key, 16) !== 0 ? [[then, now]] : [];
    });
    const [then, now] = shared.at(0) ?? assert.fail(`no universe lasts through frame ${i}`);
    const zoom = Math.log(then.pxPerUnit / now.pxPerUnit);
    assert.ok(zoom < 0.16 && (zoom > -1e-4 || hud.depth === 3), `frame ${i} zooms by ${zoom}`);
    const slide = Math.hypot(now.x - then.x, now.y - then.y) * now.pxPerUnit;
    assert.ok(slide < 0.25 * SCREEN.height, `frame ${i} slides by ${slide} px`);
  }
  assert.ok(frames.length > 800);

  // Each drop is turned its own way, so the shots are alike but for that.
  const shotOf = (each, camera) => ({
    zoom: camera.pxPerUnit,
    cell: distance(camera, cellOf(each, 1)),
    spring: distance(camera, featuresOf(each.ask('survey'), 'spring')[0]),
  });
  const opening = await start();
  const [first, last] = [shotOf(opening, opening.ask('picture').camera), shotOf(game, frames.at(-1).camera)];
  for (const field of Object.keys(first)) assert.ok(Math.abs(first[field] - last[field]) < 0.05, field);
  assert.equal(game.status().cells, 1);
});

test('the run card tells this run', () => {
  const card = run.game.ask('runCard');
  assert.equal(card.name, 'Eve');
  assert.equal(card.totalCells, run.game.status().totalCells);
  assert.ok(Math.abs(card.seconds - run.game.status().seconds) <= 2);
  assert.equal(card.animal, 'Axolotl');
  assert.equal(card.creatures[0].name, 'Rotifer');
  assert.equal(new Set(card.creatures.map(({ name }) => name)).size, card.creatures.length);
  const lanes = run.built.map(({ currents }) => currents.length);
  assert.deepEqual(
    card.acts.map((act) => act.lanes.length),
    lanes,
  );
  assert.ok(card.acts.every(({ cells, heartbeat }) => cells.length > 100 && heartbeat.points.length > 10));
});

test('free play feeds, builds and encloses, again and again', () => {
  const { game } = run;
  const { totalCells: endedWith, seconds } = game.ask('runCard');
  for (let round = 0; round < 3; round++) {
    const { totalCells, scale } = game.status();
    const { x, y } = cellOf(game, 1);
    must(game, { type: 'feed', x, y });
    game.run(8);
    must(game, {
      type: 'draw',
      points: [
        [-20, 20],
        [20, 20],
      ],
    });
    assert.equal(game.ask('hud').canEnclose, true);
    must(game, { type: 'enclose' });
    assert.equal(game.status().scale, scale + 1);
    assert.ok(game.status().totalCells >= 2 * totalCells);
  }
  const card = game.ask('runCard');
  assert.deepEqual([card.totalCells, card.seconds], [endedWith, seconds]);
});
