// Export, import, restore and New game, through the panels.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { start } from '../harness.js';
import { savePath } from '../stories.js';
import {
  bannerText,
  choose,
  minutesOf,
  openFromMenu,
  openStory,
  panelText,
  playMinutes,
  press,
  reload,
  statusOf,
  storedSaves,
} from './slot-support.js';
import { gameReady, pageUrl } from './support.js';

const chooseFile = (page, bytes) =>
  page
    .locator('#panel input[type=file]')
    .setInputFiles({ name: 'a.cellula', mimeType: '', buffer: Buffer.from(bytes) });

test('an import is previewed and backed up, as a new game is, and a backup can be restored', async (t) => {
  const other = await start({ seed: 77 });
  other.run(125);
  const file = await other.save();
  const { page } = await openStory(t);
  const { seed } = await statusOf(page);
  await playMinutes(page, 1);

  await openFromMenu(page, 'Saves');
  await chooseFile(page, file.subarray(0, -9));
  await page.getByText('cut off').waitFor();
  await chooseFile(page, file);
  await page.getByText('2:05 played').waitFor();
  assert.equal((await statusOf(page)).seed, seed);
  await choose(page, 'Import');
  assert.equal((await statusOf(page)).seed, 77);

  await openFromMenu(page, 'New game');
  await choose(page, 'Start again');
  const reasons = (await storedSaves(page)).map(({ reason }) => reason);
  assert.deepEqual(reasons, ['import', 'new-game', 'autosave']);

  await openFromMenu(page, 'Saves');
  await page.getByRole('button', { name: 'Restore: Before an import' }).click();
  await choose(page, 'Restore');
  assert.deepEqual([(await statusOf(page)).seed, await minutesOf(page)], [seed, 1]);
});

test('a save that is dropped in the lab is offered, and the question names the story that it replaces', async (t) => {
  const other = await start({ seed: 77 });
  const { page } = await openStory(t);
  await playMinutes(page, 3);
  await page.goto(pageUrl('scene=lava'));
  await gameReady(page);
  const devTools = await page.context().newCDPSession(page);
  async function drop(items, files) {
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devTools.send('Input.dispatchDragEvent', {
        type,
        x: 400,
        y: 300,
        data: { items, files, dragOperationsMask: 1 },
      });
    }
  }
  await drop([], [fileURLToPath(import.meta.url)]);
  await page.locator('.toast').getByText('not a Cellula save').waitFor();
  await drop([], [fileURLToPath(savePath('dish'))]);
  await page.getByText('dish.cellula').waitFor();
  await drop([{ mimeType: 'text/plain', data: await other.saveText() }], []);
  await page.getByText('From a code').waitFor();
  await page.getByText('Your saved story').waitFor();
  assert.match(await panelText(page), /Your saved story\s+The Drop · 3:0\d played/);
  await choose(page, 'Import');
  await reload(page);
  assert.equal((await statusOf(page)).seed, 77);
});

test('an imported sandbox runs as a sandbox, keeps names as text, and leaves the story alone', async (t) => {
  const name = '<img src=x onerror=alert(1)>細胞';
  const sandbox = await start({ scene: 'sandbox' });
  assert.ok(sandbox.send({ type: 'name', cell: 1, name }).ok);
  const { page } = await openStory(t);
  await playMinutes(page, 1);

  assert.deepEqual(await page.evaluate((code) => window.cellula.load(code), await sandbox.saveText()), {
    ok: true,
  });
  assert.equal((await statusOf(page)).scene, 'sandbox');
  await page.evaluate(() => window.cellula.send({ type: 'inspect', x: innerWidth / 2, y: innerHeight / 2 }));
  await page.getByText(name).first().waitFor({ state: 'attached' });
  assert.equal(await page.locator('img[src=x]').count(), 0);

  await reload(page);
  assert.equal((await statusOf(page)).scene, 'sandbox');
  await page.goto(pageUrl());
  await gameReady(page);
  assert.equal((await statusOf(page)).scene, 'story');
  assert.equal(await minutesOf(page), 1);
});

/** Shows the game in a frame of another site, as itch.io does. Returns that frame. */
async function openInFrame(t, page, attributes = '') {
  const game = await readFile(new URL(pageUrl()));
  const server = createServer((request, response) => {
    const source = `http://localhost:${server.address().port}/game`;
    const host = `<link rel="icon" href="data:,"><iframe src="${source}" ${attributes} width="680" height="500"></iframe>`;
    response.writeHead(200, { 'content-type': 'text/html' }).end(request.url === '/game' ? game : host);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const [, frame] = page.frames();
  await gameReady(frame);
  return frame;
}

test('where a frame’s storage does not last, one tap moves the game to a tab of its own', async (t) => {
  const userAgent = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/604.1';
  const { page, context } = await openStory(t, { query: 'manual=1', ready: false, userAgent });
  // The test's Chromium does not keep a frame's storage apart, as a player's browser does.
  await context.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const { request } = LockManager.prototype;
    const prefix = window === window.top ? '' : 'framed ';
    IDBFactory.prototype.open = (name, version) => open.call(indexedDB, prefix + name, version);
    LockManager.prototype.request = (name, ...rest) => request.call(navigator.locks, prefix + name, ...rest);
  });
  const frame = await openInFrame(t, page);
  assert.equal((await statusOf(frame)).seconds, 0, 'it is offered before play starts');
  await press(frame, 'Play here');
  await playMinutes(frame, 2);
  const [tab] = await Promise.all([context.waitForEvent('page'), press(frame, 'Play in its own tab')]);
  await frame.getByText('has moved').waitFor();
  await gameReady(tab);
  await reload(tab);
  assert.deepEqual([(await statusOf(tab)).seed, await minutesOf(tab)], [(await statusOf(frame)).seed, 2]);
  assert.equal(await tab.locator('.banner, #panel:visible').count(), 0);
});

test('in a cross-origin frame without storage, the game starts, says so, exports and copies', async (t) => {
  const { page } = await openStory(t, { query: 'manual=1', ready: false });
  const frame = await openInFrame(t, page, 'sandbox="allow-scripts allow-downloads"');
  await press(frame, 'Play here');
  assert.match(await bannerText(frame), /cannot autosave/);

  const [download] = await Promise.all([page.waitForEvent('download'), press(frame, 'Export')]);
  assert.deepEqual(await (await start()).load(await readFile(await download.path())), { ok: true });

  await playMinutes(frame, 1);
  await openFromMenu(frame, 'Saves');
  await press(frame, 'Copy a code');
  await frame.getByText('Copied').waitFor();
  await playMinutes(frame, 1);
  await frame.getByLabel('A code to import').press('ControlOrMeta+v');
  await frame.getByText('From a code').waitFor();
  assert.match(await panelText(frame), /cannot be backed up/);
  await choose(frame, 'Import');
  assert.equal(await minutesOf(frame), 1);
});
