// Opens the built page from file:// in Chromium, and watches it for errors and requests.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';

const PAGE = fileURLToPath(new URL('../../dist/index.html', import.meta.url));
const TIMEOUT_MS = 60_000;

/** The page's address. `query` is text such as 'scene=sandbox&cells=50', or an object. */
export function pageUrl(query = '', file = PAGE) {
  if (!existsSync(file)) throw new Error(`${file} is missing. Run \`make\` first.`);
  const url = pathToFileURL(file);
  url.search = new URLSearchParams(query);
  return url.href;
}

/** Waits until `window.cellula` appears: after opening the page, or after a reload. */
export async function gameReady(page) {
  await page.waitForFunction(() => window.cellula !== undefined, null, { polling: 50 });
}

function watch(page, problems) {
  page.on('pageerror', (error) => problems.push(`page error: ${error.stack || error.message}`));
  page.on('crash', () => problems.push('the page crashed'));
  page.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' || /GL_INVALID|WebGL: INVALID/.test(text))
      problems.push(`console: ${text}`);
  });
  page.on('request', (request) => {
    const url = request.url();
    if (!request.isNavigationRequest() && !/^(data|blob):/.test(url)) problems.push(`request: ${url}`);
  });
}

/**
 * Opens the game with empty storage. `close()` throws if any of its tabs threw, logged an error or made a
 * request. Options that are not named here go to Playwright's `newContext` (hasTouch, reducedMotion...).
 *
 * - `file`: another page than dist/index.html
 * - `init`: a function that runs in the page before its script does
 * - `ready: false`: do not wait for `window.cellula`
 * - `allow`: regular expressions for the problems that the test expects
 * - `browser`: one to use and leave open, instead of a new one
 */
export async function openPage(options = {}) {
  const { query, file, init, ready = true, allow = [], browser: shared, ...contextOptions } = options;
  const url = pageUrl(query, file);
  const browser = shared ?? (await launchChromium());
  const context = await browser.newContext({ viewport: { width: 960, height: 540 }, ...contextOptions });
  const problems = [];
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('page', (tab) => watch(tab, problems));
  const unexpected = () => problems.filter((problem) => !allow.some((pattern) => pattern.test(problem)));

  async function close() {
    await (shared ? context : browser).close();
    assert.ok(unexpected().length === 0, unexpected().join('\n'));
  }

  try {
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    await page.goto(url);
    // A page that fails to start is reported at once, with its own error and not a timeout.
    while (ready && !(await page.evaluate(() => window.cellula !== undefined))) {
      assert.ok(unexpected().length === 0);
      assert.ok((await page.evaluate(() => performance.now())) < TIMEOUT_MS, 'window.cellula never appeared');
      await page.waitForTimeout(50);
    }
    return { page, context, problems, close };
  } catch (error) {
    await close();
    throw error;
  }
}
