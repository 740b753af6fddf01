// Export, import, restore and New game, through the panels.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { start } from '../harness.js';
import {
  bannerText,
  minutesOf,
  openFromMenu,
  openStory,
  panelText,
  passHalfMinute,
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

async function agree(page, verb) {
  await press(page, verb);
  await page.locator('#panel').waitFor({ state: 'hidden' });
}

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
  await agree(page, 'Import');
  assert.equal((await statusOf(page)).seed, 77);

  await openFromMenu(page, 'New game');
  await agree(page, 'Start again');
  const saves = (await storedSaves(page)).map(({ reason, minutes }) => `${reason} ${minutes}`);
  assert.deepEqual(saves, ['import 1', 'autosave 2', 'new-game 2', 'autosave 0']);

  await openFromMenu(page, 'Saves');
  await page.getByRole('button', { name: 'Restore: Before an import' }).click();
  await agree(page, 'Restore');
  assert.equal((await statusOf(page)).seed, seed);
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

  await passHalfMinute(page);
  await reload(page);
  assert.equal((await statusOf(page)).scene, 'story');
  assert.equal(await minutesOf(page), 1);
});

test('in a cross-origin frame without storage, the game starts, says so, exports and copies', async (t) => {
  const game = await readFile(new URL(pageUrl()));
  const host =
    '<link rel="icon" href="data:,"><iframe src="/game" sandbox="allow-scripts allow-downloads" width="680" height="500"></iframe>';
  const server = createServer((request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(request.url === '/game' ? game : host);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const { page } = await openStory(t, { query: 'manual=1', ready: false });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const [, frame] = page.frames();
  await gameReady(frame);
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
  await agree(frame, 'Import');
  assert.equal(await minutesOf(frame), 1);
});
