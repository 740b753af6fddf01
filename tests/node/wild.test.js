import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';

const MIDDLE = { x: 640, y: 360 };

async function reloaded(game) {
  const copy = await start({ scene: 'sandbox' });
  assert.deepEqual(await copy.load(await game.saveText()), { ok: true });
  return copy;
}

/** Clicks on the one cell of a new sandbox. */
function inspectMiddle(game) {
  assert.ok(game.send({ type: 'inspect', ...MIDDLE }).ok);
  return game.ask('hud').inspected;
}

function assertRefused(game, command, reason) {
  const before = game.hash();
  assert.match(game.send(command).reason, reason);
  assert.equal(game.hash(), before);
}

test('a click inspects a cell, and a click on open water closes the card', async () => {
  const game = await start({ scene: 'sandbox' });
  assert.equal(game.ask('hud').inspected, null);
  const { cell, name, canDive, x, y } = inspectMiddle(game);
  assert.deepEqual({ cell, canDive, x, y }, { cell: 1, canDive: true, ...MIDDLE });
  assert.match(name, /^[A-Z][a-z]+$/);
  game.send({ type: 'inspect', x: 640, y: 5 });
  assert.equal(game.ask('hud').inspected, null);
  inspectMiddle(game);
  game.send({ type: 'closeInspect' });
  assert.equal(game.ask('hud').inspected, null);
});

test('a name is kept exactly as typed, also through a save', async () => {
  const game = await start({ scene: 'sandbox' });
  for (const name of ['<img src=x onerror=alert(1)>', '細胞のはじまり', ' "a\\b"\t%s ', '🦠'.repeat(64)]) {
    assert.ok(game.send({ type: 'name', cell: 1, name }).ok);
    assert.equal(inspectMiddle(game).name, name);
    const copy = await reloaded(game);
    assert.equal(inspectMiddle(copy).name, name);
    assert.equal(copy.hash(), game.hash());
  }
});

test('a name keeps its cell, and an empty one undoes both', async () => {
  const game = await start({ scene: 'sandbox' });
  const before = { hash: game.hash(), name: inspectMiddle(game).name };
  game.send({ type: 'name', cell: 1, name: 'Ada' });
  assert.equal(inspectMiddle(game).kept, true);
  game.send({ type: 'name', cell: 1, name: '' });
  assert.deepEqual({ hash: game.hash(), name: inspectMiddle(game).name }, before);
});

test('a cell that holds a changed universe stays kept without its name', async () => {
  const game = await start({ scene: 'sandbox' });
  game.send({ type: 'name', cell: 1, name: 'Ada' });
  game.send({ type: 'dive', cell: 1 });
  game.send({ type: 'name', cell: 5, name: 'Inside' });
  assert.equal(game.status().stored, 1);
  game.send({ type: 'rise' });
  game.send({ type: 'name', cell: 1, name: '' });
  assert.equal(inspectMiddle(await reloaded(game)).kept, true);
});

test('a bad name or id is refused, and changes nothing', async () => {
  const game = await start({ scene: 'sandbox' });
  assertRefused(game, { type: 'name', cell: 1, name: 'x'.repeat(65) }, /at most 64 characters/);
  assertRefused(game, { type: 'name', cell: 1 }, /name/);
  assertRefused(game, { type: 'name', cell: 1.5, name: 'Half' }, /whole number/);
  assertRefused(game, { type: 'name', cell: 3 * 2 ** 32, name: 'Rock' }, /Only cells and microbes/);
  for (const id of [2, 2 ** 32, 2 ** 40, 2 ** 53 - 1]) {
    assertRefused(game, { type: 'name', cell: id, name: 'Nobody' }, /Nothing here/);
    assertRefused(game, { type: 'discover', id }, /Nothing here/);
  }
});

test('a far microbe is the same on return, and can be named and entered', async () => {
  const game = await start({ scene: 'sandbox', seed: 4 });
  const far = { type: 'look', x: 1e8, y: -1e8, radius: 200 };
  game.send(far);
  const { wild } = game.ask('wild');
  assert.ok(wild.length > 5);
  game.send({ type: 'look', x: 0, y: 0, radius: 200 });
  assert.notDeepEqual(game.ask('wild').wild, wild);
  game.send(far);
  assert.deepEqual(game.ask('wild').wild, wild);

  assert.ok(game.send({ type: 'name', cell: wild[0].id, name: 'Voyager' }).ok);
  assert.equal((await reloaded(game)).ask('wild').wild[0].name, 'Voyager');
  assert.ok(game.send({ type: 'dive', cell: wild[0].id }).ok);
  assert.deepEqual(game.status().path, [wild[0].id]);
});

test('the field guide remembers the first of each thing found', async () => {
  const game = await start({ scene: 'sandbox' });
  const found = (from) => from.ask('guide').entries.filter((entry) => entry.found);
  assert.deepEqual(found(game), []);
  game.send({ type: 'look', x: 0, y: 0, radius: 700 });
  const { wild } = game.ask('wild');
  for (const { id } of wild) assert.ok(game.send({ type: 'discover', id }).ok);
  assert.equal(found(game).length, 20);
  for (const { key, foundAs } of found(game)) {
    assert.equal(foundAs, wild.find(({ species }) => species === key).name);
  }

  game.send({ type: 'dive', cell: 1 });
  game.send({ type: 'discover', id: 1 });
  assert.equal(found(game).at(-1).group, 'structure');
  assert.equal(game.status().stored, 0);
  assert.deepEqual(found(await reloaded(game)), found(game));
});
