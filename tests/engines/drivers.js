// Chromium, Firefox and WebKit behind one small interface. Each function starts its browser, and returns:
//
//   goto(url)               loads a page
//   evaluate(fn, ...args)   runs `fn` in the page and awaits it; arguments and result travel as JSON
//   mouse                   move(x, y), down({ button }), up({ button }), click(x, y, { count }) and
//                           wheel({ deltaX, deltaY }), as real input
//   keyboard                down(key) and up(key)
//   press(key)              one key, as real input
//   screenshot()            the viewport, as a PNG in base64
//   version, close()
//
// Chromium and Firefox also take a folder for their profile, and can end the page as players and systems do:
//
//   closeTab()              closes it, and goes on in a new one
//   hide()                  puts another tab in front
//   kill()                  ends all of the browser's processes, with no warning
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { chromiumPath, findProgram, GL_FLAGS } from '../browser/chromium.js';

export { startWebKit } from './webkit.js';

const VIEWPORT = { width: 960, height: 540 };

async function startWithPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: VIEWPORT, timeout: 120_000, ...options });
  const openTab = async () => (await browser.newPage()).on('dialog', (dialog) => dialog.accept());
  let page = await openTab();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (fn, ...args) => page.evaluate(fn, ...args),
    get mouse() {
      return page.mouse;
    },
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
    get keyboard() {
      return page.keyboard;
    },
    async closeTab() {
      await page.close();
      page = await openTab();
    },
    hide: async () => (await browser.newPage()).bringToFront(),
    async kill() {
      const ended = once(browser.process(), 'exit');
      // Puppeteer starts it as the leader of a group of its own.
      process.kill(-browser.process().pid, 'SIGKILL');
      await ended;
      // Puppeteer now puts Firefox's preferences back, and a launch that overtakes it finds none.
      while (readdirSync(options.userDataDir).some((name) => name.endsWith('.puppeteer'))) await sleep(50);
    },
  };
}

export function startChromium(userDataDir) {
  // Chromium refuses to start as root with its sandbox on.
  const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return startWithPuppeteer({
    userDataDir,
    executablePath: chromiumPath(),
    args: [...GL_FLAGS, ...rootFlags],
  });
}

export function startFirefox(userDataDir) {
  const names = process.env.FIREFOX ? [process.env.FIREFOX] : ['firefox', 'firefox-esr'];
  const executablePath = findProgram(...names);
  if (!executablePath) throw new Error(`Firefox is missing: there is no ${names.join(' or ')}.`);
  return startWithPuppeteer({
    browser: 'firefox',
    executablePath,
    userDataDir,
    // Puppeteer relaxes these two. A player's Firefox does not.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true, 'network.cookie.cookieBehavior': 5 },
  });
}
