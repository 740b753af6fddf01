// What the tests of every browser engine share. ONLY=firefox picks one.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageUrl } from '../browser/page.js';
import { startChromium, startFirefox, startWebKit } from './drivers.js';

const ENGINES = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };
const ONLY = process.env.ONLY ?? '';

/** Each engine's name, and what starts it. */
export const chosen = Object.entries(ENGINES).filter(([name]) => name.includes(ONLY));
assert.ok(chosen.length > 0, `ONLY is '${ONLY}', which names none of ${Object.keys(ENGINES).join(', ')}.`);

export async function until(what, condition) {
  const deadline = Date.now() + 120_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Timed out waiting until ${what}.`);
    await sleep(100);
  }
}

export async function open(browser, options) {
  await browser.goto(pageUrl(options));
  await until('the game is ready', () => browser.evaluate(() => 'cellula' in window));
}

/** In the page: for tests in which the picture is of no matter, and would take a software renderer seconds. */
export function stopDrawing() {
  window.cellula.draw = () => {};
}
