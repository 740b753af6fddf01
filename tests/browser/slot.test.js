// The story's slot in real IndexedDB: autosave, two tabs, and storage that fails.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { start } from '../harness.js';
import {
  bannerText,
  minutesOf,
  openFromMenu,
  openStory,
  openTab,
  panelText,
  passHalfMinute,
  playMinutes,
  press,
  reload,
  statusOf,
  storedSaves,
} from './slot-support.js';

const minutesStored = async (page) => (await storedSaves(page)).map(({ minutes }) => minutes);

async function exportedBy(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  const game = await start();
  assert.deepEqual(await game.load(await readFile(await download.path())), { ok: true });
  return game;
}

test('the story is saved every 30 s, when hidden and when closed, and is resumed', async (t) => {
  const { page } = await openStory(t);
  const { seed } = await statusOf(page);
  await playMinutes(page, 1);
  await passHalfMinute(page);
  assert.deepEqual(await minutesStored(page), [1]);

  await playMinutes(page, 1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  while ((await minutesStored(page)).length < 2) await page.waitForTimeout(20);
  assert.deepEqual(await minutesStored(page), [1, 2]);

  // Only what is done at once outlives a closing page.
  await playMinutes(page, 1);
  await page.evaluate(() => {
    CompressionStream.prototype.__defineGetter__('readable', () => new ReadableStream());
  });
  await reload(page);
  assert.equal(await minutesOf(page), 3);
  assert.equal((await statusOf(page)).seed, seed);
});

test('a write that fails says why, offers Export, and leaves the last good save', async (t) => {
  const { page } = await openStory(t);
  await playMinutes(page, 1);
  await passHalfMinute(page);
  await playMinutes(page, 1);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.fault === 'full' && this.name === 'entries')
        throw new DOMException('', 'QuotaExceededError');
      const request = put.call(this, value, key);
      // As when the tab is killed: every request has succeeded, and the transaction never commits.
      if (window.fault === 'killed' && this.name === 'entries')
        request.onsuccess = () => this.transaction.abort();
      return request;
    };
    window.fault = 'full';
  });
  await passHalfMinute(page);
  assert.match(await bannerText(page), /storage is full/);
  assert.ok((await exportedBy(page, 'Export')).status().seconds >= 120);

  await page.evaluate(() => Object.assign(window, { fault: 'killed' }).fault);
  await passHalfMinute(page);
  await openFromMenu(page, 'Saves');
  assert.match(await panelText(page), /Autosave failed. The write was interrupted/);
  assert.doesNotMatch(await panelText(page), /saved/i);
  assert.deepEqual(await minutesStored(page), [1]);

  await page.evaluate(() => delete window.fault);
  await passHalfMinute(page);
  assert.deepEqual(await minutesStored(page), [1, 2]);
  assert.equal(await page.locator('.banner').count(), 0);
});

test('a damaged newest save gives way to the newest good backup, and is kept', async (t) => {
  const { page } = await openStory(t);
  for (let i = 0; i < 2; i++) {
    await playMinutes(page, 1);
    await passHalfMinute(page);
  }
  await page.evaluate(() => window.cellula.restart({ scene: 'lava' })); // so that closing adds no save
  await storedSaves(page, 2);
  await reload(page);
  assert.equal(await minutesOf(page), 1);
  assert.match(await bannerText(page), /backup from .* was opened.*damaged.*kept/);

  for (let i = 0; i < 8; i++) {
    await playMinutes(page, 0.01);
    await passHalfMinute(page);
  }
  const saves = await storedSaves(page);
  assert.ok(saves.length <= 6, 'backups roll');
  assert.equal(saves.find(({ revision }) => revision === 2).reason, 'unreadable');
});

test('a second tab does not save, and takes over with nothing lost', async (t) => {
  const { page: first, context } = await openStory(t);
  await playMinutes(first, 1);
  await passHalfMinute(first);
  const second = await openTab(context);
  assert.match(await bannerText(second), /another tab/);
  await playMinutes(second, 1);
  await passHalfMinute(second);
  assert.deepEqual(await minutesStored(second), [1]);

  await playMinutes(first, 2);
  await press(second, 'Take over');
  await second.locator('.banner').waitFor({ state: 'detached' });
  assert.equal(await minutesOf(second), 3);
  assert.match(await bannerText(first), /another tab/);
  assert.equal((await storedSaves(second)).find(({ reason }) => reason === 'other-tab').minutes, 2);
});

test('without Web Locks, a stale tab still overwrites nothing', async (t) => {
  const { page: stale, context } = await openStory(t);
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const fresh = await openTab(context);
  await playMinutes(fresh, 2);
  await passHalfMinute(fresh);
  await passHalfMinute(stale);
  assert.match(await bannerText(stale), /another tab.*Take over/s);
  assert.deepEqual(await minutesStored(stale), [2]);
});

test('a seed in the address, the lab and a script leave a saved story as it is', async (t) => {
  const { page, context } = await openStory(t);
  await playMinutes(page, 1);
  await passHalfMinute(page);
  await page.evaluate(() => window.cellula.restart({ scene: 'lava' }));
  const before = await storedSaves(page);
  for (const query of ['seed=5', 'scene=sandbox', 'manual=1']) {
    const other = await openTab(context, query);
    assert.equal(await minutesOf(other), 0);
    if (query === 'seed=5') assert.match(await bannerText(other), /does not autosave.*Open my story/s);
    await passHalfMinute(other);
    await other.goto('about:blank');
  }
  assert.deepEqual(await storedSaves(page), before);
  await reload(page);
  assert.equal(await minutesOf(page), 1);
});

test('a page that Back has thawed saves again, and held nothing while it was frozen', async (t) => {
  const { page } = await openStory(t);
  const dispatch = (type) =>
    page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  const locksHeld = () => page.evaluate(async () => (await navigator.locks.query()).held.length);
  await playMinutes(page, 1);
  await dispatch('pagehide');
  await passHalfMinute(page);
  assert.deepEqual(await minutesStored(page), []);
  assert.equal(await locksHeld(), 0);

  await dispatch('pageshow');
  await passHalfMinute(page);
  await playMinutes(page, 1);
  await passHalfMinute(page);
  assert.equal((await minutesStored(page)).at(-1), 2);

  await playMinutes(page, 1);
  await page.evaluate(() => addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true));
  await openFromMenu(page, 'The lab');
  await page.getByRole('link', { name: 'Lava' }).click();
  await page.waitForURL(/lava/);
  assert.equal((await minutesStored(page)).at(-1), 3);
});

test('after a trap the player is told, nothing more is saved, and the last good save is theirs', async (t) => {
  const { page } = await openStory(t, { allow: [/RuntimeError/] });
  await playMinutes(page, 1);
  await passHalfMinute(page);
  await playMinutes(page, 1);
  await page.evaluate(() => {
    window.cellula.wasm._cellula_frame = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await page.getByText('has stopped').waitFor();
  await passHalfMinute(page);
  assert.equal(Math.floor((await exportedBy(page, 'Export the last good save')).status().seconds / 60), 1);
  await reload(page);
  assert.equal(await minutesOf(page), 1);
});
