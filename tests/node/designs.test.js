// The book: designs, their codes, refitting, and the orders that organisms take.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, distance } from '../bot/geometry.js';
import { must, mustRefuse } from '../commands.js';
import { disc, ring, scribble } from '../drawings.js';
import { start } from '../harness.js';
import { createDice } from '../random-play.js';
import { fileOf } from '../saved-games.js';
import { startAt, twinOf } from '../stories.js';

const BLOB = disc(19, 'o');
const BARREL = ring(3, 2, () => 'o');

const designOf = (game, wanted) => game.ask('designs').designs.find(({ name }) => name === wanted);
const organismsOf = (game) => game.ask('survey').moulds;
const newSandbox = () => start({ scene: 'sandbox', cells: 300 });

test('a drawing that makes no body is refused with its cause', async () => {
  const game = await newSandbox();
  for (const [drawing, cause] of [
    [['o o   o o'], /2 pieces/],
    [['o o o', 'o o o'], /lattice/],
    [['ooo'], /lattice/],
    [['o o'], /too small/],
    [[], /too small/],
    [['o x o'], /column 3 is not a cell/],
    [disc(1001, 'o'), /over the budget/],
  ])
    mustRefuse(game, { type: 'design', name: 'mine', drawing }, cause);
  mustRefuse(game, { type: 'design', name: 'mine', drawing: BLOB, job: 'sing' }, /no job called `sing`/);
  mustRefuse(game, { type: 'design', name: 'ferry', drawing: BLOB }, /starter/);
  mustRefuse(game, { type: 'design', name: '', drawing: BLOB }, /a name/);
  mustRefuse(game, { type: 'design', name: 'n'.repeat(41), drawing: BLOB }, /too long/);
  assert.equal(designOf(game, 'mine'), undefined);
});

test("the story's budget holds, and grows with the acts", async () => {
  const [drop, pond] = [await start({ scene: 'story' }), await startAt('pond')];
  const { budget } = drop.ask('designs');
  must(drop, { type: 'design', name: 'fits', drawing: disc(budget, 'o'), job: 'nurse' });
  const larger = { type: 'design', name: 'large', drawing: disc(budget + 1, 'o'), job: 'nurse' };
  mustRefuse(drop, larger, /over the budget/);
  must(pond, larger);
});

test('a design with no job is given the one that it does best', async () => {
  const game = await newSandbox();
  for (const name of ['borer', 'sponge', 'beacon']) {
    const { drawing, job } = designOf(game, name);
    must(game, { type: 'design', name: 'copy', drawing });
    assert.equal(designOf(game, 'copy').job, job);
  }
});

test('a design survives its code, also as chat programs and mail pass it on', async () => {
  const [game, dice] = [await newSandbox(), createDice(5)];
  const manglings = [
    (code) => code,
    (code) => code.replaceAll(/.{9}/g, '$&\r\n'),
    (code) => `> look at this:\n> ${code.replaceAll(/.{20}/g, '$&\n> ')}\n\n-- \nSent from a pond`,
    (code) => `\ufeff\`${code.replaceAll(/.{7}/g, '$&\u200b')}\`.`,
    (code) => code.replaceAll(/.{30}/g, '$&=\n'),
    (code) => `https://example.com/cellula/?design=${code.toLowerCase()}`,
  ];
  for (const [index, name] of ['plain', 'Ünï 細胞 🦠', '<b>"bold"</b> & \\n', ' 007 '].entries()) {
    must(game, { type: 'design', name, drawing: scribble(dice, [3, 40, 250, 1000][index]), job: 'dig' });
    const design = designOf(game, name);
    for (const mangle of manglings) {
      must(game, { type: 'deleteDesign', name });
      must(game, { type: 'importDesign', code: mangle(design.code) });
      assert.deepEqual(designOf(game, name), design);
    }
  }
  assert.deepEqual((await twinOf(game)).ask('designs'), game.ask('designs'));
});

test('a bad code is refused with its cause', async () => {
  const game = await newSandbox();
  const { code } = designOf(game, 'heart');
  const importing = (text) => ({ type: 'importDesign', code: text, name: 'mine' });
  mustRefuse(game, importing('hello'), /not a design's code/);
  mustRefuse(game, importing(code.slice(0, -9)), /cut off/);
  mustRefuse(game, importing(code.slice(9)), /cut off/);
  mustRefuse(game, importing(await game.saveText()), /saved game/);
  for (let at = 'BODY0'.length; at < code.length - '0END'.length; at++) {
    const changed = code.slice(0, at) + (code[at] === 'Q' ? 'R' : 'Q') + code.slice(at + 1);
    mustRefuse(game, importing(changed), /damaged/);
  }
});

test('a name in use and a full book are refused, and nothing is lost', async () => {
  const game = await newSandbox();
  for (let page = 0; page < 100; page++)
    must(game, { type: 'design', name: `${page}`, drawing: BLOB, job: 'nurse' });
  const book = game.ask('designs');
  mustRefuse(game, { type: 'design', name: 'more', drawing: BLOB }, /book is full/);
  mustRefuse(game, { type: 'importDesign', code: designOf(game, 'worm').code, name: 'more' }, /book is full/);
  mustRefuse(game, { type: 'importDesign', code: designOf(game, '7').code }, /in use/);
  mustRefuse(game, { type: 'renameDesign', name: '7', to: '8' }, /in use/);
  mustRefuse(game, { type: 'renameDesign', name: '7', to: 'worm' }, /starter/);
  mustRefuse(game, { type: 'deleteDesign', name: 'worm' }, /starter/);
  assert.deepEqual(game.ask('designs'), book);
  must(game, { type: 'design', name: '7', drawing: BARREL, job: 'ferry' });
});

async function sandboxWith(drawing, job) {
  const game = await newSandbox();
  must(game, { type: 'design', name: 'mine', drawing, job });
  must(game, { type: 'plant', kind: 'mine', x: 0, y: 0 });
  game.run(6);
  assert.ok(organismsOf(game)[0].awake);
  return game;
}

test('changing a design refits its organisms, from cells that there are', async () => {
  const game = await sandboxWith(BLOB, 'drive');
  const { cells } = game.status();
  for (const count of [45, 7]) {
    must(game, { type: 'design', name: 'mine', drawing: disc(count, 'o'), job: 'drive' });
    assert.ok(organismsOf(game)[0].refitting && organismsOf(game)[0].awake);
    game.run(10);
    assert.deepEqual([organismsOf(game)[0].cells, organismsOf(game)[0].refitting], [count, false]);
    assert.equal(game.status().cells, cells);
  }
});

test('an organism follows its design through a rename, and outlives it', async () => {
  const game = await sandboxWith(BLOB, 'drive');
  must(game, { type: 'renameDesign', name: 'mine', to: 'ours' });
  assert.equal(organismsOf(game)[0].kind, 'ours');
  must(game, { type: 'deleteDesign', name: 'ours' });
  const copy = await twinOf(game);
  copy.run(1);
  assert.deepEqual([organismsOf(copy)[0].kind, organismsOf(copy)[0].awake], ['ours', true]);
});

test('a ferry that is given a route takes cells along it, and undo takes the order back', async () => {
  const game = await sandboxWith(BARREL, 'drive');
  const far = { x: 80, y: 0 };
  const here = () => ({ x: organismsOf(game)[0].x, y: organismsOf(game)[0].y });
  const to = [
    [0, 0],
    [far.x, far.y],
  ];
  mustRefuse(game, { type: 'order', ...here(), job: 'ferry', to: to.slice(1) }, /two places/);
  mustRefuse(game, { type: 'order', x: 500, y: 500, job: 'ferry', to }, /no organism/);
  must(game, { type: 'order', ...here(), job: 'ferry', to });
  game.run(50);
  const [ferry] = organismsOf(game);
  const landed = cellsOf(game).filter((cell) => distance(cell, far) < 25 && distance(cell, ferry) > ferry.r);
  assert.ok(ferry.done >= 14 && landed.length >= 14, `${ferry.done} ferried, ${landed.length} there`);
  must(game, { type: 'undo' });
  assert.equal(organismsOf(game)[0].job, 'drive');
});

for (const kind of ['sponge', 'worm']) {
  test(`undo gives back an erased ${kind} as it was, and at work`, async () => {
    const game = await start();
    await game.load(await fileOf('v1-dish-junctions'));
    game.run(5);
    const find = () => organismsOf(game).find((each) => each.kind === kind);
    const before = find();
    assert.ok(before.working);
    must(game, { type: 'erase', x: before.x, y: before.y });
    game.run(2);
    must(game, { type: 'undo' });
    game.run(2);
    const after = organismsOf(game).find(({ id }) => id === before.id);
    assert.deepEqual([after.awake, after.working, after.picks], [true, true, before.picks]);
    assert.ok(distance(after, before) < 3);
  });
}
