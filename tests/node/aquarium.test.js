// The aquarium's rules and commands. tests/long/aquarium.test.js has its evolution.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aquarium } from '../evolving.js';
import { start } from '../harness.js';
import { cellOf, dive, film, must, mustRefuse, rise, SCREEN, toScreen } from '../zooming.js';

const DART = [' m l o o', 'm l l l o', ' m l o o'];
const BONES = [' s s', 's s s', ' s s']; // it can neither feed nor swim
const speciesOf = (game, wanted) => game.ask('life').species.find(({ name }) => name === wanted);

test('it holds about the cells that it is asked for, and a bad count is refused', async () => {
  for (const cells of [2000, 30_000])
    assert.ok(Math.abs((await aquarium(cells)).status().cells / cells - 1) < 0.1);
  for (const cells of [1999, 250_001, 2500.5, Number.NaN, 'many'])
    await assert.rejects(aquarium(cells), /`cells`/);
});

test('bodies bud with changes and die, and the census and the chart agree', async () => {
  const game = await aquarium(2000);
  const first = game.ask('life');
  game.run(70);
  const [life, descent] = [game.ask('life'), game.ask('descent')];
  assert.ok(life.births > 10 && life.deaths > 10 && life.generation > 0.5);
  assert.equal(
    life.organisms,
    first.organisms +
      life.births -
      life.deaths +
      descent.species.filter(({ origin }) => origin === 'spore').length,
  );
  assert.equal(descent.starved + descent.eaten + descent.aged, life.deaths);
  const counts = ({ species }) =>
    species
      .filter(({ count }) => count > 0)
      .map(({ name, count }) => `${name} ${count}`)
      .sort();
  assert.deepEqual(counts(descent), counts(life));
  for (const [i, total] of descent.totals.entries())
    assert.equal(
      descent.species.reduce((sum, each) => sum + each.counts[i], 0),
      total,
    );
  const founders = first.species.map(({ drawing }) => drawing.join('\n'));
  assert.ok(life.species.some(({ drawing }) => !founders.includes(drawing.join('\n'))));
});

test('a save continues exactly, with food in the water and a body just released', async () => {
  const [game, twin] = [await aquarium(2000, 3), await start()];
  game.run(12 + 1 / 60);
  must(game, { type: 'feed', x: 10, y: 10 });
  must(game, { type: 'spawn', drawing: DART, x: 0, y: -30 });
  assert.deepEqual(await twin.load(await game.save()), { ok: true });
  for (const each of [game, twin]) {
    must(each, { type: 'stir', x: 5, y: 5, dx: 40, dy: 0 });
    each.run(15);
  }
  assert.equal(twin.hash(), game.hash());
  assert.deepEqual([twin.status().scene, twin.ask('descent')], ['aquarium', game.ask('descent')]);
});

test('each release is a new species, and a bad one is refused with its cause', async () => {
  const game = await aquarium(2000);
  const spawn = { type: 'spawn', drawing: DART, x: 0, y: 0 };
  const before = game.ask('life').species.length;
  for (const command of [
    spawn,
    { ...spawn, name: '<b>' },
    { ...spawn, name: '<b>' },
    { type: 'plant', kind: 'hydra', x: 9, y: 0 },
  ])
    must(game, command);
  assert.equal(game.ask('life').species.length, before + 4);
  assert.deepEqual([speciesOf(game, '<b> 2').drawing, speciesOf(game, 'Hydra').count], [DART, 1]);
  mustRefuse(game, { ...spawn, drawing: ['o o   o o'] }, /2 pieces/);
  mustRefuse(game, { ...spawn, drawing: ['ooo'] }, /off the lattice/);
  mustRefuse(game, { ...spawn, drawing: ['o x o'] }, /not a cell/);
  mustRefuse(game, { ...spawn, drawing: ['o'] }, /too small/);
  mustRefuse(game, { ...spawn, drawing: ['o '.repeat(200)] }, /too large for this water/);
  mustRefuse(game, { ...spawn, x: 1e6 }, /outside the water/);
  mustRefuse(game, { ...spawn, y: Number.NaN }, /`y`/);
  mustRefuse(game, { type: 'feed', x: 1000, y: 0 }, /outside the water/);
  for (const type of ['enclose', 'draw'])
    mustRefuse(
      game,
      {
        type,
        points: [
          [0, 0],
          [40, 0],
        ],
      },
      /no colony|Nothing can be built/,
    );
});

test('releases stop at the limit of species and of cells, and the water goes on', async () => {
  for (const [drawing, limit] of [
    [BONES, /all the species/],
    [['o '.repeat(40), ' o'.repeat(40)], /is full/],
  ]) {
    const game = await aquarium(2000);
    const spawn = (i) => ({
      type: 'spawn',
      drawing,
      x: 5 * Math.sqrt(i) * Math.cos(2.4 * i),
      y: 5 * Math.sqrt(i) * Math.sin(2.4 * i),
    });
    let released = 0;
    while (game.send(spawn(released)).ok) assert.ok(++released < 300);
    mustRefuse(game, spawn(0), limit);
    game.run(6);
    must(game, spawn(0));
    assert.deepEqual(await game.load(await game.save()), { ok: true });
  }
});

test('a body that cannot feed falls apart, but its named and kept cells stay', async () => {
  const game = await aquarium(2000);
  must(game, { type: 'spawn', name: 'Bones', drawing: BONES, x: 0, y: 0 });
  const own = [...game.cells().id].sort((a, b) => b - a).slice(0, 7);
  must(game, { type: 'name', cell: own[0], name: 'Yorick' });
  dive(game, own[1]);
  must(game, { type: 'stir', x: 0, y: 0, dx: 9, dy: 0 });
  rise(game);
  game.run(40);
  assert.equal(speciesOf(game, 'Bones'), undefined);
  assert.deepEqual(
    own.filter((id) => game.cells().id.includes(id)),
    own.slice(0, 2),
  );
  assert.ok(cellOf(game, own[0]).r > 0.9);
});

test('food that is dropped feeds more buds', async () => {
  const [fed, unfed] = [await aquarium(2000), await aquarium(2000)];
  for (let i = 0; i < 40; i++) must(fed, { type: 'feed', x: 70 * Math.cos(i), y: 70 * Math.sin(i) });
  for (const each of [fed, unfed]) each.run(10);
  assert.ok(fed.ask('life').births > unfed.ask('life').births);
});

test('it runs at up to eight times the speed', async () => {
  const game = await aquarium(2000);
  must(game, { type: 'speed', value: 8 });
  game.frame(1000 / 60);
  assert.equal(Math.round(60 * game.status().seconds), 8);
  mustRefuse(game, { type: 'speed', value: 9 }, /`value`/);
});

test('the camera goes over to kin when the body that it follows dies', async () => {
  const game = await aquarium(2000);
  const { name, cell } = game.ask('life').species.toSorted((a, b) => b.count - a.count)[0];
  must(game, { type: 'escort', cell });
  for (let seconds = 0; game.cells().id.includes(cell); seconds++) {
    assert.ok(seconds < 120, 'it never dies');
    game.run(1);
    film(game, 1);
  }
  const { camera } = film(game, 120).at(-1);
  const { wildBody, inspected } = game.ask('hud');
  assert.deepEqual([wildBody.name, wildBody.followed], [name, true]);
  const { x, y } = toScreen(camera, cellOf(game, inspected.cell));
  assert.ok(Math.hypot(x - SCREEN.width / 2, y - SCREEN.height / 2) < 60);
});
