// A save made by a release opens, whole, in every later one. The files in tests/saves never change.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { ACT_ORDER } from '../bot.js';
import { start } from '../harness.js';
import { factsOf, factsPath } from '../save-facts.js';
import { SAVE_FORMAT, savePath } from '../stories.js';

for (let format = 1; format <= SAVE_FORMAT; format++) {
  for (const act of ACT_ORDER) {
    test(`the save of format ${format} from the act ${act} opens whole, and goes on`, async () => {
      const bytes = await readFile(savePath(act, format));
      const game = await start();
      assert.deepEqual(await game.load(bytes), { ok: true });
      assert.deepEqual(factsOf(game), JSON.parse(await readFile(factsPath(act, format), 'utf8')));

      await game.load(bytes);
      game.run(0.2);
      assert.equal(game.status().act, act);
    });
  }
}
