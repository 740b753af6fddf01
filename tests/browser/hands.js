// Three ways to play with real input events, on a page whose frames the test turns (see takeOverFrames).
import assert from 'node:assert/strict';
import { drawNothing, takeOverFrames } from './fixtures.js';
import { openGame } from './support.js';

const FRAME_MS = 1000 / 60;
const ARRIVED_PX = 22;

export const wait = (page, frames) =>
  page.evaluate(([frames, ms]) => window.turn(frames, ms), [frames, FRAME_MS]);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export function mouseHand(page) {
  return {
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await Promise.all([page.mouse.move(x, y), wait(page, 8)]);
      await page.mouse.up();
    },
    press: async (locator) => page.mouse.click(...(await middleOf(locator))),
  };
}

export function fingerHand(page, devTools) {
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async drag([first, ...rest]) {
      await touch('touchStart', first);
      for (const point of rest) await Promise.all([touch('touchMove', point), wait(page, 8)]);
      await touch('touchEnd');
    },
    press: async (locator) => page.touchscreen.tap(...(await middleOf(locator))),
  };
}

/** Runs frames until the cursor is level with `place` on a held key's axis, and says what is left to go. */
function coast([place, held, ms, arrived]) {
  const gap = () => {
    const [x, y] = document.querySelector('#cursor').style.translate.split(' ').map(Number.parseFloat);
    return { KeyL: place.x - x, KeyJ: x - place.x, KeyK: place.y - y, KeyI: y - place.y };
  };
  for (let i = 0; i < 200 && held.length > 0 && held.every((key) => gap()[key] > arrived / 2); i++)
    window.turn(1, ms);
  return Object.keys(gap()).filter((key) => gap()[key] > arrived);
}

export function keyboardHand(page) {
  let held = [];

  async function hold(keys) {
    const released = held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key));
    await Promise.all([
      ...released,
      ...keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key)),
    ]);
    held = keys;
  }

  async function steerTo(place) {
    for (;;) {
      const wanted = await page.evaluate(coast, [place, held, FRAME_MS, ARRIVED_PX]);
      if (wanted.length === 0) return;
      await hold(wanted);
    }
  }

  return {
    async drag([first, ...rest]) {
      await hold(['KeyI']);
      await wait(page, 1);
      await steerTo(first);
      await hold([]);
      await page.keyboard.down('KeyF');
      for (const place of rest) await steerTo(place);
      await page.keyboard.up('KeyF');
      await hold([]);
    },
    async press(locator) {
      for (let i = 0; !(await locator.evaluate((node) => node === document.activeElement)); i++) {
        if (i > 30) throw new Error('Tab never reaches the control.');
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    },
  };
}

const circle = ({ x, y }, radius, turns) =>
  Array.from({ length: 8 * turns + 1 }, (_, i) => ({
    x: x + radius * Math.cos((i * Math.PI) / 4),
    y: y + radius * Math.sin((i * Math.PI) / 4),
  }));
const line = (from, to) =>
  Array.from({ length: 9 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / 8,
    y: from.y + ((to.y - from.y) * i) / 8,
  }));

/** Where things are on screen, worked out from the one that the goal points at. */
function viewFrom(target, feature) {
  const scale = target.r / feature.r;
  return ({ x, y }) => ({ x: target.x + (x - feature.x) * scale, y: target.y + (y - feature.y) * scale });
}

/** Does what each goal asks, from the first frame to the first purchase. */
async function playOpening(page, hand) {
  const { width, height } = page.viewportSize();
  const middle = { x: width / 2, y: height / 2 };
  const side = Math.min(width, height);
  for (let tries = 0; tries < 60; tries++) {
    await wait(page, 90);
    const { hud, survey, first } = await page.evaluate(() => {
      const { id, x, y } = window.cellula.cells();
      return {
        hud: window.cellula.ask('hud'),
        survey: window.cellula.ask('survey'),
        first: { x: x[id.indexOf(1)], y: y[id.indexOf(1)] },
      };
    });
    const { key, target } = hud.goal;
    const feature = (kind) => survey.features.find((candidate) => candidate.kind === kind);
    if (key === 'feed') {
      await hand.drag(line(viewFrom(target, feature('spring'))(first), target));
    } else if (key === 'multiply' || key === 'loosen') {
      await hand.drag(circle(target ?? middle, 0.14 * side, 1));
      await wait(page, 240);
    } else if (key === 'circle') {
      await hand.drag(circle(middle, 0.22 * side, 3));
    } else if (key === 'tap' && survey.currents.length < 2) {
      const nearest = survey.currents[0].points
        .map(([x, y]) => ({ x, y }))
        .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))[0];
      await hand.drag(line(viewFrom(target, feature('nucleus'))(nearest), target));
    } else if (key === 'evolve' && hud.offers.affordable) {
      await hand.press(page.locator('#evolve'));
      await hand.press(page.locator('.offer.ready').first());
      await wait(page, 2);
      return;
    } else {
      await wait(page, 300);
    }
  }
  throw new Error('The opening was not finished.');
}

/** A page whose frames only `wait` runs, and which draws nothing. */
export async function openUndrawn(t, device = {}) {
  const init = `(${drawNothing})(); (${takeOverFrames})();`;
  const opened = await openGame(t, { query: 'seed=1', init, ...device });
  await opened.page.evaluate(() => {
    window.cellula.draw = () => {};
  });
  return opened;
}

/** The body of the test `t`. `device` holds options for the browser's context. */
export async function checkOpening(t, createHand, device = {}) {
  const { page, context } = await openUndrawn(t, device);
  await playOpening(page, createHand(page, await context.newCDPSession(page)));
  const { evolutions } = await page.evaluate(() => window.cellula.ask('evolutions'));
  assert.equal(evolutions.filter(({ state }) => state === 'owned').length, 1);
}
