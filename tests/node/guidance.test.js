// How the story shows the way, and what is seen on arriving.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, distance } from '../bot/geometry.js';
import { must, startAt } from '../stories.js';
import { dive, filmFlight } from '../zooming.js';

test('inside a cell, the goal says what can be gained there', async () => {
  const game = await startAt('dish');
  const hint = () => game.ask('hud').goal.hint;
  dive(game, 1);
  assert.match(hint(), /Appetite ×1\.\d\d/);
  dive(game, cellsOf(game).find(({ id }) => id !== 1).id);
  assert.match(hint(), /Time stands still in the Dish/);

  const later = await startAt('return');
  dive(later, 1);
  assert.doesNotMatch(later.ask('hud').goal.hint, /That can wait/);
});

test('a cell that another lies over still shows its own inside', async () => {
  const game = await startAt('pond');
  dive(game, 1);
  filmFlight(game, 9);
  must(game, { type: 'pause', on: true });
  const stems = cellsOf(game).filter(({ kind }) => kind === 0);
  const covered = stems.find((a) => stems.some((b) => a !== b && distance(a, b) < 0.7));
  must(game, { type: 'flyInto', cell: covered.id });
  const { camera, layers } = filmFlight(game, 9).at(-1);
  const overMiddle = layers.filter(
    ({ x, y, pxPerUnit, windowRadius }) => Math.hypot(x, y) * pxPerUnit < windowRadius,
  );
  assert.deepEqual(
    overMiddle.map(({ x }) => x),
    [camera.x],
  );
});

test('from afar, a tap on a bloom or on grazers inspects them, whatever cells lie there', async () => {
  const game = await startAt('pond-middle');
  must(game, { type: 'pause', on: true });
  must(game, { type: 'resize', width: 800, height: 800, bufferWidth: 800, bufferHeight: 800 });
  must(game, { type: 'tool', key: 'stir' });
  filmFlight(game, 5);
  const inspect = (place) => {
    const { camera } = game.ask('picture');
    const [x, y] = ['x', 'y'].map((axis) => 400 + (place[axis] - camera[axis]) * camera.pxPerUnit);
    for (const phase of ['down', 'up'])
      must(game, { type: 'pointer', phase, id: 1, x, y, button: 0, touch: 1 });
    return game.ask('hud').inspected;
  };
  const { blooms, packs } = game.ask('survey');
  const bloom = inspect(blooms.find(({ beacon }) => !beacon));
  assert.deepEqual([bloom.what, bloom.facts.find(({ name }) => name === 'Caller').value], ['Bloom', 'None']);
  assert.ok(packs.some((pack) => inspect(pack)?.what === 'Grazers'));
});

test('Evolve tells what comes next', async () => {
  const game = await startAt('dish');
  const row = (wanted) => game.ask('evolutions').evolutions.find(({ key }) => key === wanted);
  assert.deepEqual([row('spores').hindrance, row('rotifer').hindrance], ['In 2 goals', null]);
});
