// A slot in real IndexedDB: what is stored and when, and storage that fails. tests/engines really kills pages.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { start } from '../harness.js';
import { forge, takeApart } from '../save-format.js';
import {
  bannerText,
  minutesOf,
  openFromMenu,
  openStory,
  openTab,
  panelText,
  passHalfMinute,
  passSecond,
  passSeconds,
  playMinutes,
  press,
  reload,
  statusOf,
  storedSaves,
  vanish,
} from './slot-support.js';
import { gameReady, pageUrl } from './support.js';

const newestMinutes = async (page) => (await storedSaves(page)).at(-1).minutes;

async function exportedBy(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  const game = await start();
  assert.deepEqual(await game.load(await readFile(await download.path())), { ok: true });
  return game;
}

/** In the page: frames no longer play, so the game is just what the test makes it. */
function holdStill() {
  window.requestAnimationFrame = () => 1;
}

/** Plays a minute with the hand, and gives the hash that results. */
function stirAMinute(page) {
  return page.evaluate(() => {
    for (let i = 0; i < 60; i++) {
      window.cellula.send({ type: 'stir', x: i / 7, y: 1, dx: -20, dy: 3 });
      window.cellula.run(1);
    }
    return window.cellula.hash();
  });
}

test('a page that vanishes loses only what came after the last beat, even to a new upload', async (t) => {
  const { page: blank, context } = await openStory(t, { query: 'scene=lava' });
  await blank.close();
  await context.addInitScript(holdStill);
  const page = await openTab(context);
  const hash = await stirAMinute(page);
  await passSecond(page);
  assert.equal(await newestMinutes(page), 0, 'only the journal has it');
  await playMinutes(page, 1);
  await vanish(page);

  // Another build, whose own replayer would only fail.
  const folder = await mkdtemp(join(tmpdir(), 'cellula-'));
  t.after(() => rm(folder, { recursive: true }));
  const html = await readFile(new URL(pageUrl()), 'utf8');
  const upload = html.replace(/"[\w-]{43}"([,;]\s*(?:var )?[\w$]+ ?= ?["'`])/, '"next"$1throw 0;');
  assert.notEqual(upload, html);
  await writeFile(join(folder, 'index.html'), upload);
  const next = await context.newPage();
  await next.goto(pageUrl('', join(folder, 'index.html')));
  await gameReady(next);
  assert.equal(await next.evaluate(() => window.cellula.hash()), hash);
  assert.equal(await next.locator('.banner').count(), 0);
});

test('a whole save is stored every 30 s, when hidden, and sooner if a replay would be slow', async (t) => {
  const { page } = await openStory(t);
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { hasAsked: true });
  });
  await passSecond(page);
  assert.equal(await page.evaluate(() => window.hasAsked), undefined);
  await playMinutes(page, 1);
  await passHalfMinute(page);
  assert.equal(await newestMinutes(page), 1);
  assert.equal(await page.evaluate(() => window.hasAsked), true, 'for storage that lasts');

  await playMinutes(page, 1);
  await page.evaluate(() => Object.assign(window.cellula, { steppingMs: 1e6 }) && null);
  await passSecond(page);
  assert.equal(await newestMinutes(page), 2);

  await playMinutes(page, 1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  while ((await newestMinutes(page)) < 3) await page.waitForTimeout(20);
});

test('reloading loses nothing, even while a whole save is being packed', async (t) => {
  const { page } = await openStory(t);
  const { seed } = await statusOf(page);
  await playMinutes(page, 1);
  await page.evaluate(() => {
    CompressionStream.prototype.__defineGetter__('readable', () => new ReadableStream());
    window.pass(31_000);
  });
  await playMinutes(page, 1);
  await reload(page);
  assert.equal(await minutesOf(page), 2);
  assert.equal((await statusOf(page)).seed, seed);
});

test('a dead connection, and storage that was cleared, are got over in silence', async (t) => {
  const { page, context } = await openStory(t);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    // As iOS does it: with no event.
    IDBDatabase.prototype.transaction = function (...values) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...values);
    };
  });
  await playMinutes(page, 1);
  await passSecond(page);
  assert.equal(await page.locator('.banner').count(), 0);

  await page.evaluate(
    () =>
      new Promise((done) =>
        indexedDB.deleteDatabase('cellula.story-slot').addEventListener('success', () => done()),
      ),
  );
  await playMinutes(page, 1);
  await passSecond(page);
  assert.equal(await page.locator('.banner').count(), 0);
  await vanish(page);
  assert.equal(await minutesOf(await openTab(context)), 2);
});

test('a write that fails says why, offers Export, and leaves the last good save', async (t) => {
  const { page } = await openStory(t);
  await playMinutes(page, 1);
  await passHalfMinute(page);
  await playMinutes(page, 1);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.fault === 'full') throw new DOMException('', 'QuotaExceededError');
      const request = put.call(this, value, key);
      // As when the tab is killed: every request has succeeded, and the transaction never commits.
      if (window.fault === 'killed' && this.name === 'files')
        request.onsuccess = () => this.transaction.abort();
      return request;
    };
    window.fault = 'full';
  });
  await passSecond(page);
  assert.match(await bannerText(page), /storage is full/);
  assert.ok((await exportedBy(page, 'Export')).status().seconds >= 120);
  await press(page, 'Dismiss');

  await page.evaluate(() => Object.assign(window, { fault: 'killed' }).fault);
  await passHalfMinute(page);
  await press(page, 'Dismiss');
  await press(page, 'Not saving');
  assert.match(await panelText(page), /Autosave failed. The write was interrupted/);
  assert.equal(await newestMinutes(page), 1);

  await page.evaluate(() => delete window.fault);
  await passSeconds(page, 3);
  assert.equal(await newestMinutes(page), 2);
  assert.ok(await page.getByText('Not saving').isHidden());
});

test('a damaged newest save gives way to the newest good backup, and is kept', async (t) => {
  const { page } = await openStory(t);
  for (let i = 0; i < 2; i++) {
    await playMinutes(page, 1);
    await passHalfMinute(page);
  }
  const damaged = (await storedSaves(page)).at(-1).revision;
  await page.evaluate(() => window.cellula.restart({ scene: 'lava' })); // so that closing adds no save
  await storedSaves(page, damaged);
  await reload(page);
  assert.equal(await minutesOf(page), 1);
  assert.match(await bannerText(page), /backup from .* was opened.*damaged.*kept/);

  for (let i = 0; i < 8; i++) {
    await playMinutes(page, 0.01);
    await passHalfMinute(page);
  }
  const saves = await storedSaves(page);
  assert.ok(saves.length <= 6, 'backups roll');
  assert.equal(saves.find(({ revision }) => revision === damaged).reason, 'unreadable');
});

test('a save from a newer version is not buried by what an older page plays', async (t) => {
  const newer = forge({ ...takeApart(await (await start()).save()), version: 99 });
  const { page } = await openStory(t);
  await page.evaluate(() => window.cellula.restart({ scene: 'lava' }));
  const { revision } = (await storedSaves(page)).at(-1);
  await storedSaves(page, revision, newer);
  await reload(page);
  await press(page, 'Open the other');
  await page.locator('#panel').getByText('newer version').waitFor();
  assert.equal((await storedSaves(page)).find((entry) => entry.revision === revision).reason, 'parted');
});

test('the save that a closing page of the first release put aside is the one that opens', async (t) => {
  const older = await start({ seed: 31 });
  older.run(180);
  const { page } = await openStory(t);
  await page.evaluate(() => window.cellula.restart({ scene: 'lava' }));
  const follows = (await storedSaves(page)).at(-1).revision;
  const file = older.saveAtOnce();
  const entry = { time: Date.now(), reason: 'autosave', preview: older.preview(file).preview };
  await page.evaluate(
    (draft) => {
      const opening = indexedDB.open('cellula.story-slot');
      return new Promise((done) => {
        opening.onsuccess = () => {
          const store = opening.result.transaction('parting', 'readwrite').objectStore('parting');
          store.put({ ...draft, file: Uint8Array.from(draft.file) }, draft.follows);
          store.transaction.oncomplete = () => done();
        };
      });
    },
    { file: [...file], entry, follows, relabel: {} },
  );
  await reload(page);
  assert.deepEqual([(await statusOf(page)).seed, await minutesOf(page)], [31, 3]);
});

test('the sandbox has a slot of its own, and the lab and a script leave the story alone', async (t) => {
  const { page } = await openStory(t);
  await playMinutes(page, 1);
  await openFromMenu(page, 'The lab');
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await page.waitForURL(/sandbox/);
  await gameReady(page);
  await page.evaluate(() => window.cellula.send({ type: 'count', cells: 77 }));
  await reload(page);
  assert.equal((await statusOf(page)).cells, 77);

  const before = await storedSaves(page);
  for (const query of ['scene=lava', 'manual=1', 'scene=sandbox']) {
    await page.goto(pageUrl(query));
    await gameReady(page);
    await playMinutes(page, 0.1);
    await passHalfMinute(page);
  }
  assert.equal((await statusOf(page)).cells, 77);
  assert.deepEqual(await storedSaves(page), before);
  await openFromMenu(page, 'Back to the story');
  await page.waitForURL((url) => !url.search);
  await gameReady(page);
  assert.equal(await minutesOf(page), 1);
});

test('a game from a link leaves the story as it is, and outlives a reload', async (t) => {
  const { page } = await openStory(t);
  await playMinutes(page, 1);
  await page.goto(pageUrl('seed=5'));
  await gameReady(page);
  assert.match(await bannerText(page), /does not autosave.*Open my story/s);
  for (const minutes of [2, 4]) {
    await playMinutes(page, 2);
    await passSecond(page);
    await reload(page);
    assert.deepEqual([(await statusOf(page)).seed, await minutesOf(page)], [5, minutes]);
  }
  assert.equal((await storedSaves(page)).filter(({ reason }) => reason === 'link').length, 1);
  await page.goto(pageUrl());
  await gameReady(page);
  assert.equal(await minutesOf(page), 1);
});

test('a page that Back has thawed saves again, and held nothing while it was frozen', async (t) => {
  const { page, context } = await openStory(t);
  const dispatch = (type) =>
    page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  const locksHeld = () => page.evaluate(async () => (await navigator.locks.query()).held.length);
  await playMinutes(page, 1);
  await dispatch('pagehide');
  while ((await locksHeld()) > 0) await page.waitForTimeout(20);

  await dispatch('pageshow');
  await passSecond(page);
  await playMinutes(page, 1);
  await passSecond(page);
  assert.equal(await page.locator('.banner, #panel:visible').count(), 0);
  await vanish(page);
  assert.equal(await minutesOf(await openTab(context)), 2);
});

test('after a trap the player is told, nothing more is saved, and the last good save is theirs', async (t) => {
  const { page } = await openStory(t, { allow: [/RuntimeError/] });
  async function trap() {
    await page.evaluate(() => {
      window.cellula.wasm._cellula_draw = () => {
        throw new WebAssembly.RuntimeError('unreachable');
      };
    });
    await page.getByText('has stopped').waitFor();
  }
  const leaveBy = (label) =>
    Promise.all([page.waitForEvent('load'), press(page, label)]).then(() => gameReady(page));
  await playMinutes(page, 1);
  await passHalfMinute(page);
  await playMinutes(page, 1);
  await passSecond(page);
  await playMinutes(page, 1);
  await trap();
  await passHalfMinute(page);
  assert.equal(Math.floor((await exportedBy(page, 'Export the last good save')).status().seconds / 60), 2);
  await leaveBy('Reopen the game');
  assert.equal(await minutesOf(page), 2);

  for (const minutes of [1, 0]) {
    await trap();
    await leaveBy('Go back one more save');
    assert.equal(await minutesOf(page), minutes);
  }
});

test('a context that is lost for good pauses the game, saves it, and offers Reload', async (t) => {
  const { page } = await openStory(t);
  await playMinutes(page, 1);
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await page.getByText('stopped drawing').waitFor();
  assert.ok(await page.evaluate(() => window.cellula.ask('hud').paused));
  while ((await newestMinutes(page)) < 1) await page.waitForTimeout(20);
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  await gameReady(page);
  assert.equal(await minutesOf(page), 1);
});
