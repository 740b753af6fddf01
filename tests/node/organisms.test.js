// Kinds, moulds and the job of each organism, in the Dish that the bot built.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planDish } from '../bot/dish-plans.js';
import { featuresOf, laneOf, loopOver } from '../bot/farming.js';
import { bearing, cellsOf, circle, distance, pointsOf, polar } from '../bot/geometry.js';
import { stretchesOf } from '../bot/moulding.js';
import { Player } from '../bot/player.js';
import { start } from '../harness.js';
import { draw, must, mustRefuse, startAt, twinOf } from '../stories.js';

const KINDS = ['stem', 'leaf', 'muscle', 'shell', 'nerve'];

async function finishedDish() {
  const game = await startAt('pond');
  must(game, { type: 'dive', cell: 1 });
  return game;
}

const organismsOf = (game, kind) => game.ask('survey').moulds.filter((mould) => mould.kind === kind);

function eraseOrganisms(game, kind) {
  for (const { x, y } of organismsOf(game, kind)) must(game, { type: 'erase', x, y });
  assert.equal(organismsOf(game, kind).length, 0);
}

const lineThrough = (survey, kind) => planDish(survey).find(({ zone }) => zone?.kind === kind);

test('each zone makes its own kind, up to its limit, and only Stems divide', async () => {
  const game = await finishedDish();
  game.run(5);
  const survey = game.ask('survey');
  for (const [zone, kind] of [
    ['light', 'leaf'],
    ['vent', 'muscle'],
    ['minerals', 'shell'],
  ]) {
    const { riders } = laneOf(survey, lineThrough(survey, zone));
    assert.ok(riders[kind] > 20, `${zone} makes ${kind}`);
    const made = featuresOf(survey, zone).reduce((total, { taken }) => total + taken, 0);
    assert.ok(
      Math.abs(survey.rates[kind] / made - 1) < 0.3,
      `${survey.rates[kind]} ${kind} arrive of ${made} made`,
    );
  }
});

test('a loop that crosses a zone goes sterile, and says why', async () => {
  const game = await finishedDish();
  const survey = game.ask('survey');
  const [vent] = featuresOf(survey, 'vent');
  const spring = featuresOf(survey, 'spring').toSorted((a, b) => distance(a, vent) - distance(b, vent))[0];
  const { x, y } = pointsOf(laneOf(survey, lineThrough(survey, 'vent')))[6];
  must(game, { type: 'erase', x, y });
  const middle = { x: (spring.x + vent.x) / 2, y: (spring.y + vent.y) / 2 };
  draw(game, circle(middle, distance(spring, vent) / 2));
  game.run(40);
  const after = game.ask('survey');
  const { riders } = after.currents.at(-1);
  assert.ok(riders.muscle > 2 * riders.stem, JSON.stringify(riders));
  assert.ok(after.stalls.some((stall) => stall.cause === 'wrong-kind' && distance(stall, middle) < 5));
});

test('a mould takes only what it lacks, wakes, and gives its cells back', async () => {
  const game = await finishedDish();
  eraseOrganisms(game, 'amoeba');
  const survey = game.ask('survey');
  const place = (kind) => stretchesOf(survey, planDish(survey), kind)[0].points.at(-3);
  must(game, { type: 'plant', kind: 'amoeba', ...place('muscle') });
  const lacked = organismsOf(game, 'amoeba')[0].lacks;
  must(game, {
    type: 'plant',
    kind: 'worm',
    ...stretchesOf(survey, planDish(survey), 'muscle')[0].points[0],
  });
  game.run(8);
  assert.equal(organismsOf(game, 'amoeba')[0].lacks.leaf, lacked.leaf, 'Muscles slide past an Amoeba');
  assert.ok(organismsOf(game, 'worm').at(-1).awake);

  const cells = game.status().cells;
  eraseOrganisms(game, 'worm');
  assert.equal(game.status().cells, cells);
});

test('every organism moves its cells in its own way, as one body', async () => {
  const game = await start({ scene: 'sandbox', cells: 300 });
  must(game, { type: 'plant', kind: 'rotifer', x: 0, y: 0 });
  game.run(6);
  const [rotifer] = organismsOf(game, 'rotifer');
  assert.ok(rotifer.awake && distance(rotifer, { x: 0, y: 0 }) > 3);

  const dish = await finishedDish();
  for (const kind of ['rotifer', 'sponge', 'worm', 'amoeba', 'borer']) {
    const [organism] = organismsOf(dish, kind);
    const members = cellsOf(dish).filter((cell) => distance(cell, organism) < organism.r);
    assert.ok(members.length >= 20, `${kind} has a body`);
    dish.run(0.5);
    const later = new Map(cellsOf(dish).map((cell) => [cell.id, cell]));
    assert.ok(
      members.some((cell) => later.has(cell.id) && distance(later.get(cell.id), cell) > 0.3),
      `${kind} moves`,
    );
  }
});

test('a Rotifer adds length, and there is a limit to how many', async () => {
  const game = await finishedDish();
  mustRefuse(game, { type: 'plant', kind: 'rotifer', x: 0, y: 60 }, /only 4 organisms to drive/);
  const before = game.ask('survey').lengthLeft;
  const { x, y } = organismsOf(game, 'rotifer')[0];
  must(game, { type: 'erase', x, y });
  assert.ok(before - game.ask('survey').lengthLeft > 200);
});

/** A second branch from a loop, straight over a lane of Leaves, and what it carries out of the crossing. */
function leavesStolenAtCrossing(game) {
  const survey = game.ask('survey');
  const lines = planDish(survey);
  const over = stretchesOf(survey, lines, 'leaf')[0].points[2];
  const from = pointsOf(loopOver(survey, lines[0].spring)).toSorted(
    (a, b) => distance(a, over) - distance(b, over),
  )[0];
  draw(game, [from, polar(over, bearing(from, over), 30)]);
  game.run(25);
  return game.ask('survey').currents.at(-1).riders;
}

test('lanes that cross mix their cells, unless a Worm carries one under', async () => {
  const withWorm = await finishedDish();
  const without = await twinOf(withWorm);
  eraseOrganisms(without, 'worm');
  const mixed = leavesStolenAtCrossing(without);
  assert.ok(mixed.leaf > 5);
  assert.ok(without.ask('survey').stalls.some(({ cause }) => cause === 'mixing'));
  const riders = leavesStolenAtCrossing(withWorm);
  assert.ok(riders.leaf < mixed.leaf / 4 && riders.stem > 10, JSON.stringify(riders));
});

test('a Sponge sends its kind down the branch, and nothing else', async () => {
  const game = await finishedDish();
  const survey = game.ask('survey');
  const { points } = stretchesOf(survey, planDish(survey), 'shell')[0];
  const aside = polar(points[1], bearing(points[1], points[2]) + 1.2, 21);
  draw(game, [points[1], aside]);
  new Player(game).drag('carry', [organismsOf(game, 'sponge')[0], points[1]], 60);
  const shellsOnBranch = (kind) => {
    const { x, y } = organismsOf(game, 'sponge')[0];
    must(game, { type: 'sort', kind, x, y });
    game.run(8);
    return game.ask('survey').currents.at(-1).riders.shell;
  };
  assert.equal(shellsOnBranch('leaf'), 0);
  assert.ok(shellsOnBranch('shell') > 15);
});

test('an Amoeba sweeps strays into a current', async () => {
  const strays = async (withAmoeba) => {
    const game = await finishedDish();
    if (!withAmoeba) eraseOrganisms(game, 'amoeba');
    const survey = game.ask('survey');
    const spilt = pointsOf(laneOf(survey, lineThrough(survey, 'minerals')));
    const { x, y } = spilt[Math.floor(spilt.length * 0.7)];
    must(game, { type: 'erase', x, y });
    game.run(1);
    const litter = new Set(
      cellsOf(game)
        .filter((cell) => KINDS[cell.kind] === 'shell' && spilt.some((point) => distance(point, cell) < 6))
        .map(({ id }) => id),
    );
    game.run(45);
    return cellsOf(game).filter(({ id }) => litter.has(id)).length;
  };
  const [left, swept] = [await strays(false), await strays(true)];
  assert.ok(left > 30 && swept < 0.6 * left, `${swept} strays with it, ${left} without`);
});

test('a Borer opens every buried spring', async () => {
  const buried = (game) => featuresOf(game.ask('survey'), 'spring').filter((spring) => spring.buried).length;
  assert.equal(buried(await startAt('dish')), 3);
  assert.equal(buried(await finishedDish()), 0);
});

test('a branch of an open lane takes nothing while it leads nowhere', async () => {
  const game = await finishedDish();
  const survey = game.ask('survey');
  const { points } = stretchesOf(survey, planDish(survey), 'shell')[0];
  draw(game, [points[1], polar(points[1], bearing(points[1], points[2]) + 1.2, 21)]);
  eraseOrganisms(game, 'sponge');
  game.run(4);
  assert.equal(game.ask('survey').currents.at(-1).riders.shell, 0);
  assert.ok(game.ask('survey').stalls.some(({ cause }) => cause === 'dead-end'));
});

test('a mould that no lane feeds calls its cells, once it has waited', async () => {
  const game = await finishedDish();
  eraseOrganisms(game, 'amoeba');
  const shore = polar({ x: 0, y: 0 }, 2.2, game.ask('survey').radius - 25);
  must(game, { type: 'plant', kind: 'amoeba', ...shore });
  const { leaf } = organismsOf(game, 'amoeba')[0].lacks;
  game.run(15);
  assert.equal(organismsOf(game, 'amoeba')[0].lacks.leaf, leaf);
  game.run(30);
  assert.ok(organismsOf(game, 'amoeba')[0].awake);
});

test('a ferry that is led to a zone unloads there, unless it loads at one', async () => {
  const game = await finishedDish();
  const [light, otherLight] = featuresOf(game.ask('survey'), 'light');
  const [spring] = featuresOf(game.ask('survey'), 'spring');
  for (const current of game.ask('survey').currents.filter(({ closed }) => !closed))
    game.send({ type: 'erase', x: current.points[8][0], y: current.points[8][1] });
  must(game, { type: 'buy', key: 'ferry' });
  must(game, { type: 'plant', kind: 'ferry', x: spring.x, y: spring.y });
  game.run(35);
  const ferry = () => organismsOf(game, 'ferry')[0];
  const endsAfter = (place) => {
    new Player(game).drag('lead', [ferry(), place], 60);
    return ferry().to.map(([x, y]) => ({ x, y }));
  };
  const assertNear = (ends, places) =>
    assert.ok(
      ends.every((end, i) => distance(end, places[i]) < 6),
      JSON.stringify(ends),
    );
  const nucleus = { x: 0, y: 0 };
  assertNear(endsAfter(spring), [spring, nucleus]);
  assertNear(endsAfter(light), [spring, light]);
  assertNear(endsAfter(nucleus), [spring, nucleus]);
  const { x, y } = polar(light, bearing(light, spring), light.r + 2);
  draw(game, [polar({ x, y }, bearing(light, spring), 25), light]);
  assertNear(endsAfter(light), [light, nucleus]);
  assertNear(endsAfter(otherLight), [otherLight, nucleus]);
});
