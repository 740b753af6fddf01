// Reaches the story's slot as the browser and the player do.
import { gameReady, openGame, pageUrl } from './support.js';

/** Makes WebGL do nothing and frames come seldom, as these tests open many pages. */
function spareTheMachine() {
  window.requestAnimationFrame = (run) => setTimeout(() => run(performance.now()), 100);
  window.cancelAnimationFrame = (id) => clearTimeout(id);

  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    const isNeeded =
      /^(constructor|create|isContextLost|getParameter|get\w*(Extension|ContextAttributes))/.test(name);
    if (typeof value === 'function' && !isNeeded) gl[name] = () => null;
  }
  gl.getShaderParameter = gl.getProgramParameter = (_, name) => Number(name !== gl.ACTIVE_UNIFORMS);
  gl.checkFramebufferStatus = () => gl.FRAMEBUFFER_COMPLETE;
}

/** Keeps the page's beat for the test to fire, and lets the test move the clock on. */
function takeOverTime() {
  const [{ setInterval }, now] = [window, performance.now.bind(performance)];
  const beats = [];
  let skippedMs = 0;
  performance.now = () => now() + skippedMs;
  window.setInterval = (run, ms) => (ms === 1000 ? beats.push(run) : setInterval(run, ms));
  window.pass = (ms) => {
    skippedMs += ms;
    return Promise.all(beats.map((run) => run()));
  };
}

export function openStory(t, options = {}) {
  return openGame(t, {
    viewport: { width: 720, height: 540 },
    reducedMotion: 'reduce',
    init: [spareTheMachine, takeOverTime].map((script) => `(${script})();`).join(''),
    ...options,
  });
}

export async function openTab(context, query) {
  const page = await context.newPage();
  await page.goto(pageUrl(query));
  await gameReady(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await gameReady(page);
}

export const statusOf = (page) => page.evaluate(() => window.cellula.status());

/** Whole minutes of play. A test's own few seconds do not count. */
export const minutesOf = async (page) => Math.floor((await statusOf(page)).seconds / 60);

export const playMinutes = (page, minutes) =>
  page.evaluate((seconds) => window.cellula.run(seconds), minutes * 60);

/** Each resolves when what is due has been stored, or has failed to be. */
export const passSeconds = (page, seconds) => page.evaluate((ms) => window.pass(ms), 1000 * seconds);
export const passSecond = (page) => passSeconds(page, 1);
export const passHalfMinute = (page) => passSeconds(page, 31);

/** Ends the page as a crash does: it hears of nothing. */
export async function vanish(page) {
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new Error('The page is gone.');
    };
  });
  await page.close();
}

/**
 * The story's entries, oldest first, without their journals.
 * With `changed`, that revision's file is first replaced by `bytes`, or has a byte flipped.
 */
export function storedSaves(page, changed, bytes) {
  return page.evaluate(
    async ([revision, bytes]) => {
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await answer(indexedDB.open('cellula.story-slot'));
      const transaction = database.transaction(['entries', 'files'], 'readwrite');
      const files = transaction.objectStore('files');
      if (revision) {
        const file = await answer(files.get(revision));
        file[file.length >> 1] ^= 1;
        files.put(bytes ? Uint8Array.from(bytes) : file, revision);
      }
      const entries = await answer(transaction.objectStore('entries').getAll());
      const fileCount = await answer(files.count());
      database.close();
      if (fileCount !== entries.length) throw new Error('A file and its entry have come apart.');
      return entries.map(({ preview, ...entry }) => ({
        ...entry,
        minutes: Math.floor(preview.seconds / 60),
      }));
    },
    [changed, bytes && [...bytes]],
  );
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

/** Presses the button that closes the panel, and waits until it has. */
export async function choose(page, name) {
  await press(page, name);
  await page.locator('#panel').waitFor({ state: 'hidden' });
}

export async function openFromMenu(page, name) {
  await press(page, 'Menu');
  await press(page, name);
}

export const panelText = (page) => page.locator('#panel').innerText();
export const bannerText = (page) => page.locator('.banner').innerText();
