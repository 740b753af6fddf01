// The `start` row of browser.js: how long the built page takes to show its first cell.
import { launchChromium } from '../browser/chromium.js';
import { openPage } from '../browser/page.js';
import { quantile, report } from './measure.js';
import { CHECKOUTS, introduce, pageOf, SCREEN } from './scenes.js';

const OPENINGS = 5;

/** In the page, before its script: notes when the first frame after the game is ready has been drawn. */
function noteFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    const look = () => {
      if (!window.cellula) return requestAnimationFrame(look);
      setTimeout(() => {
        document.getElementById('canvas').getContext('webgl2').getError(); // waits for the GPU's process
        resolve(performance.now());
      });
    };
    requestAnimationFrame(look);
  });
}

async function timeOpening(browser, checkout) {
  const { page, close } = await openPage({
    browser,
    file: pageOf(checkout),
    viewport: SCREEN,
    init: noteFirstFrame,
  });
  return page.evaluate(() => window.firstFrame).finally(close);
}

/** In a browser of its own, whose GPU process is running, as a player's is, but has seen none of the shaders. */
async function openTwice(checkout) {
  // A driver keeps compiled shaders on disk, from one browser to the next.
  const env = { ...process.env, __GL_SHADER_DISK_CACHE: '0', MESA_SHADER_CACHE_DISABLE: 'true' };
  const browser = await launchChromium({ env });
  try {
    const blank = await browser.newPage();
    await blank.evaluate(() => document.createElement('canvas').getContext('webgl2').getError());
    return { first: await timeOpening(browser, checkout), again: await timeOpening(browser, checkout) };
  } finally {
    await browser.close();
  }
}

/** One opening says little, so the checkouts take turns, and also take turns at going first. */
export async function startTimes() {
  const openings = new Map(CHECKOUTS.map((checkout) => [checkout, []]));
  for (let round = 0; round < OPENINGS; round++) {
    for (const checkout of round % 2 ? CHECKOUTS.toReversed() : CHECKOUTS)
      openings.get(checkout).push(await openTwice(checkout));
  }
  for (const [checkout, times] of openings) {
    const [first, again] = ['first', 'again'].map((visit) => times.map((time) => time[visit]));
    introduce(checkout);
    console.log(`From navigation to the story's first cell, over ${OPENINGS} browsers`);
    report('the first time, median', quantile(first, 0.5), ' ms', { atMost: 700 });
    report('the first time, least', quantile(first, 0), ' ms');
    report('the first time, most', quantile(first, 1), ' ms');
    report('again in the same browser, median', quantile(again, 0.5), ' ms');
  }
}
