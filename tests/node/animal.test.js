// Choosing the animal, and what any drawing grows into. Whole acts are in long/body.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scribbles } from '../animals.js';
import { featuresOf, nucleusOf } from '../bot/farming.js';
import { start } from '../harness.js';
import { draw, must, mustRefuse, startAt, twinOf } from '../stories.js';

const outlineOf = (game) => game.ask('survey').body.rows.join('\n').toLowerCase();
const ODD_SHAPES = scribbles().slice(0, 3);

test('the axolotl stands until a design is chosen, and the first vessel closes the choice', async () => {
  const game = await startAt('body');
  const axolotl = outlineOf(game);
  assert.deepEqual([game.ask('survey').body.animal, game.ask('hud').choosing], ['axolotl', '']);
  mustRefuse(game, { type: 'grow', design: 'nobody' }, /no design called/);
  must(game, { type: 'grow', design: 'hydra' });
  assert.notEqual(outlineOf(game), axolotl);
  must(game, { type: 'grow', design: 'axolotl' });
  assert.equal(outlineOf(game), axolotl);

  must(game, { type: 'design', name: 'Mine', drawing: ['m o n'], job: 'drive' });
  must(game, { type: 'grow', design: 'Mine' });
  game.run(8);
  assert.ok(game.status().cells > 4, 'choosing lays the founder by the spring');
  const survey = game.ask('survey');
  draw(game, [featuresOf(survey, 'spring')[0], nucleusOf(survey)]);
  game.run(0.1);
  must(game, { type: 'undo' });
  mustRefuse(game, { type: 'grow', design: 'hydra' }, /settled/);
  assert.equal(game.ask('hud').choosing, undefined);

  must(game, { type: 'deleteDesign', name: 'Mine' });
  const twin = await twinOf(game);
  for (const each of [game, twin]) each.run(1);
  assert.deepEqual([twin.hash(), outlineOf(twin)], [game.hash(), outlineOf(game)]);
  assert.equal(twin.ask('survey').body.animal, 'Mine');
});

test('three cells, a string and a ring each become an outline for 100,000 cells, with its organs inside', async () => {
  const game = await startAt('body');
  for (const { name, drawing } of ODD_SHAPES) {
    must(game, { type: 'design', name, drawing, job: 'drive' });
    must(game, { type: 'grow', design: name });
    const { cells } = game.ask('animal', { width: 192 });
    assert.ok(cells >= 100_000 && cells <= 115_000, `${name}: ${cells}`);
    const { features, body } = game.ask('survey');
    const { rows, plotSize } = body;
    for (const { x, y, kind } of features) {
      const row = rows[Math.floor(y / plotSize + rows.length / 2)];
      assert.notEqual(row[Math.floor(x / plotSize + row.length / 2)], ' ', `${name}: ${kind}`);
    }
  }
});

test('no animal is chosen before the Body, nor in a format 1 Body that has begun', async () => {
  mustRefuse(await start(), { type: 'grow', design: 'axolotl' }, /when the Body begins/);
  const game = await startAt('body-middle');
  mustRefuse(game, { type: 'grow', design: 'hydra' }, /settled/);
  assert.equal(game.ask('survey').body.animal, 'axolotl');
  const { px, text } = game.ask('hud').scaleBar;
  const metres = Number.parseFloat(text) * { mm: 1e-3, m: 1 }[text.split(' ')[1]];
  const length = (1500 * game.ask('picture').camera.pxPerUnit * metres) / px;
  assert.ok(length > 0.15 && length < 0.35, `the axolotl is ${length} m long`);
});

test('a new game can keep the book, whose larger designs wait for the budget', async () => {
  const game = await startAt('dish');
  const drawing = ['o '.repeat(30), ' o'.repeat(30)];
  must(game, { type: 'design', name: 'Long', drawing, job: 'nurse' });
  const ownOf = () => game.ask('designs').designs.filter(({ starter }) => !starter);
  const [kept, { score }] = [ownOf(), game.ask('score', { design: 'Long' })];
  assert.deepEqual(game.restart({ seed: 5, keepBook: true }), { ok: true });
  assert.deepEqual([game.status().act, ownOf()], ['drop', kept]);
  mustRefuse(game, { type: 'refit', from: 'nurse', to: 'Long' }, /over the budget/);
  assert.equal((await twinOf(game)).hash(), game.hash());

  game.restart({ scene: 'tank' });
  assert.deepEqual(ownOf(), []);
  must(game, { type: 'trial', job: 'nurse', drawing });
  game.run(30);
  assert.equal(game.ask('trial').score, score);
});
