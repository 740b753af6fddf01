// However the page really ends, at most 5 s of play go, also with the largest saves. WebKit's driver keeps no
// storage between sessions, so it has only the ending in engines.test.js.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startAt } from '../stories.js';
import { chosen, open, stopDrawing, until } from './support.js';

const MOST_LOST_MS = 5000;

/** Each says whether the browser has gone too. */
const ENDINGS = {
  'the tab is closed': (browser) => browser.closeTab().then(() => false),
  'the browser quits': (browser) => browser.close().then(() => true),
  'the browser is killed': (browser) => browser.kill().then(() => true),
  async 'the page is hidden, and then killed'(browser) {
    await browser.hide();
    await until('the page is hidden', () => browser.evaluate(() => document.hidden));
    await browser.kill();
    return true;
  },
};

/** In the page: plays a second and names a cell, which only the journal will hear of. */
function leaveMark(name) {
  const { cellula } = window;
  const cell = cellula.status().firstCell[0];
  cellula.run(1);
  cellula.send({ type: 'rise', depth: 0 });
  return { ...cellula.send({ type: 'name', cell, name }), seconds: cellula.status().seconds };
}

for (const [engine, startBrowser] of chosen.filter(([name]) => name !== 'webkit')) {
  test(engine, async (t) => {
    const profile = await mkdtemp(join(tmpdir(), 'cellula-profile-'));
    let browser = await startBrowser(profile);
    t.after(() => browser.close().then(() => rm(profile, { recursive: true, maxRetries: 5 })));
    const resume = () => open(browser, { quality: 'low' }).then(() => browser.evaluate(stopDrawing));
    await resume();
    const code = await (await startAt('free')).saveText();
    assert.deepEqual(await browser.evaluate((text) => window.cellula.load(text), code), { ok: true });

    for (const [ending, end] of Object.entries(ENDINGS)) {
      await t.test(ending, async (step) => {
        const mark = await browser.evaluate(leaveMark, ending.slice(-16));
        assert.equal(mark.reason, undefined);
        await sleep(MOST_LOST_MS - 1000);
        const last = await browser.evaluate(() => window.cellula.status().seconds);
        if (await end(browser)) browser = await startBrowser(profile);
        await resume();
        const { seconds, waitedMs, isNamed } = await browser.evaluate((name) => {
          const { cellula } = window;
          const isNamed = new TextDecoder('latin1').decode(cellula.saveAtOnce()).includes(name);
          return { seconds: cellula.status().seconds, waitedMs: performance.now(), isNamed };
        }, ending.slice(-16));
        step.diagnostic(
          `left at ${last.toFixed(1)} s, back at ${seconds.toFixed(1)} s after ${Math.round(waitedMs)} ms`,
        );
        assert.ok(seconds >= mark.seconds && isNamed);
      });
    }
  });
}
