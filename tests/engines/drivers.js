// Chromium, Firefox and WebKit behind one small interface. Each function starts its browser, and returns:
//
//   goto(url)               loads a page
//   evaluate(fn, ...args)   runs `fn` in the page and awaits it; arguments and result travel as JSON
//   mouse                   move(x, y), down() and up(), as real input
//   press(key)              one key, as real input
//   screenshot()            the viewport, as a PNG in base64
//   version, close()
import puppeteer from 'puppeteer-core';
import { chromiumPath, findProgram, GL_FLAGS } from '../browser/chromium.js';

export { startWebKit } from './webkit.js';

const VIEWPORT = { width: 960, height: 540 };

async function startWithPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: VIEWPORT, timeout: 120_000, ...options });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (fn, ...args) => page.evaluate(fn, ...args),
    mouse: page.mouse,
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

export function startChromium() {
  // Chromium refuses to start as root with its sandbox on.
  const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return startWithPuppeteer({ executablePath: chromiumPath(), args: [...GL_FLAGS, ...rootFlags] });
}

export function startFirefox() {
  const names = process.env.FIREFOX ? [process.env.FIREFOX] : ['firefox', 'firefox-esr'];
  const executablePath = findProgram(...names);
  if (!executablePath) throw new Error(`Firefox is missing: there is no ${names.join(' or ')}.`);
  return startWithPuppeteer({
    browser: 'firefox',
    executablePath,
    // Puppeteer relaxes these two. A player's Firefox does not.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true, 'network.cookie.cookieBehavior': 5 },
  });
}
