// A save made by a release opens, whole, in every later one. The files in tests/saves never change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from '../harness.js';
import { factsOf } from '../save-facts.js';
import { fileOf, recordedFacts, SAVED_GAMES } from '../saved-games.js';

for (const name of SAVED_GAMES) {
  test(`${name} opens with its facts, plays on and saves again`, async () => {
    const facts = await recordedFacts(name);
    const keptPaths = facts.kept?.map(({ path }) => path);
    const [game, twin] = [await start(), await start()];
    assert.deepEqual(await game.load(await fileOf(name)), { ok: true });
    assert.deepEqual(await twin.load(game.saveAtOnce()), { ok: true });
    assert.deepEqual(factsOf(twin, keptPaths), facts);

    game.run(0.2);
    assert.equal(game.status().act, facts.act);
    assert.deepEqual(await twin.load(game.saveAtOnce()), { ok: true });
    for (const each of [game, twin]) each.run(0.1);
    assert.equal(twin.hash(), game.hash());
  });
}
