// Frame rates of the built page in Chromium at 1920x1080: `make bench-browser [ARGS='row ...']`.
// The page runs as it does for a player, but with its quality held at the highest.
// BESIDE names another checkout, built, whose page is measured after each row.
import { launchChromium } from '../browser/chromium.js';
import { openPage } from '../browser/page.js';
import { chosen, quantile, report } from './measure.js';
import {
  CHECKOUTS,
  frameOfEveryCell,
  fullPond,
  introduce,
  pageOf,
  SCREEN,
  SETTLING_SECONDS,
  wholeBody,
} from './scenes.js';
import { startTimes } from './start-up.js';

const WARM_UP_MS = 1000;
const TIMED_MS = 3000;
const SOFTWARE = /llvmpipe|softpipe|swiftshader|software|basic render/i;

/** A screen that refreshes at 60 Hz delivers a shade under 60 frames, and ticks, a second. */
const SIXTY = { fps: 59, pace: 0.98 };

const sandbox = (cells) => ({ scene: 'sandbox', cells });

const ROWS_OF_ONE_PAGE = {
  body: frameRate('The whole Body, CPU slowed 4x', { story: wholeBody, slowdown: 4, ...SIXTY }),
  pond: frameRate('The full Pond, CPU slowed 4x', { story: fullPond, slowdown: 4, ...SIXTY }),
  '100k': frameRate('100,000 cells, CPU slowed 4x', { query: sandbox(100_000), slowdown: 4, ...SIXTY }),
  aquarium: frameRate('The aquarium at 50,000, CPU slowed 2x', {
    query: { scene: 'aquarium', cells: 50_000 },
    slowdown: 2,
    ...SIXTY,
  }),
  'full-aquarium': frameRate('The aquarium at 100,000', { query: { scene: 'aquarium' }, ...SIXTY }),
  '500k': frameRate('500,000 cells', { query: sandbox(500_000), ...SIXTY }),
  close: frameRate('100,000 cells, zoomed in until those on screen are drawn in full', {
    query: sandbox(100_000),
    wheel: -540,
    ...SIXTY,
  }),
  million: frameRate('1,000,000 cells, zoomed out', { query: sandbox(1_000_000), fps: 30, pace: 0.98 }),
  swarm: sceneryTable('swarm', [10_000, 100_000, 500_000, 1_000_000, 2_000_000, 4_000_000], 4_000_000),
  lava: sceneryTable('lava', [5, 100, 10_000], 10_000),
  spikes: bodySpikes,
  dive: diveFrames,
  save: saveStalls,
  quality: qualityCost,
};

const inEachCheckout = (row) => async (browser) => {
  for (const checkout of CHECKOUTS) {
    introduce(checkout);
    await row({ browser, checkout });
  }
};

const ROWS = {
  ...Object.fromEntries(Object.entries(ROWS_OF_ONE_PAGE).map(([name, row]) => [name, inEachCheckout(row)])),
  start: startTimes,
};

/** A row's `bench` is the browser, and the checkout whose page it opens. */
async function withPage({ browser, checkout }, query, use) {
  const { page, context, close } = await openPage({
    browser,
    file: pageOf(checkout),
    query,
    viewport: SCREEN,
  });
  try {
    return await use(page, context);
  } finally {
    await close();
  }
}

/**
 * In the page: the length of each animation frame for `ms`, the simulated seconds that passed, and the
 * milliseconds in all that the engine spent on `rules` and on the `picture`, which includes sending it.
 */
async function watchFrames(ms) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times = [await nextFrame()];
  const { wasm } = window.cellula;
  const spent = { rules: 0, picture: 0 };
  const parts = { _cellula_frame: 'rules', _cellula_paced_frame: 'rules', _cellula_draw: 'picture' };
  const unmetered = Object.fromEntries(Object.keys(parts).map((name) => [name, wasm[name]]));
  for (const [name, call] of Object.entries(unmetered)) {
    wasm[name] = (...values) => {
      const started = performance.now();
      call(...values);
      spent[parts[name]] += performance.now() - started;
    };
  }
  const before = window.cellula.status().seconds;
  while (times.at(-1) - times[0] < ms) times.push(await nextFrame());
  const simulated = window.cellula.status().seconds - before;
  Object.assign(wasm, unmetered);
  return { frames: times.slice(1).map((time, i) => time - times[i]), simulated, ...spent };
}

/** In the page: plays `seconds` of frames at once, without drawing them. */
function playAhead(seconds) {
  for (let frame = 0; frame < 60 * seconds; frame++) window.cellula.frame(1000 / 60);
}

/** Puts a game of the story in the page, with every cell on screen. The rules wait while the camera flies. */
async function showStory(page, game) {
  const send = (message) => page.evaluate((sent) => window.cellula.send(sent), message);
  const loaded = await page.evaluate((text) => window.cellula.load(text), await game.saveText());
  if (!loaded.ok) throw new Error(loaded.reason);
  await send({ type: 'pause', on: true });
  await page.evaluate(() => window.cellula.draw());
  await send(frameOfEveryCell(game));
  await page.evaluate(playAhead, 3);
  await send({ type: 'pause', on: false });
}

function frameRate(title, { query, story, slowdown = 1, wheel = 0, fps, pace }) {
  return async (bench) => {
    const game = await story?.(bench.checkout);
    await withPage(bench, { ...query, seed: 1, quality: 'high' }, async (page, context) => {
      if (game) await showStory(page, game);
      const zoom = { type: 'wheel', x: SCREEN.width / 2, y: SCREEN.height / 2, delta: wheel };
      if (wheel) await page.evaluate((message) => window.cellula.send(message), zoom);
      await page.evaluate(playAhead, SETTLING_SECONDS);
      const session = await context.newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await page.evaluate(watchFrames, WARM_UP_MS);
      const { frames, simulated, rules, picture } = await page.evaluate(watchFrames, TIMED_MS);
      const seconds = frames.reduce((sum, ms) => sum + ms) / 1000;
      console.log(title);
      report('frame rate', frames.length / seconds, ' fps', { atLeast: fps });
      report('p99 frame', quantile(frames, 0.99), ' ms');
      report('pace, in simulated seconds a second', simulated / seconds, '', { atLeast: pace });
      // Means, because a calm crowd's ticks are dear and cheap by turns.
      report('main thread: a tick', rules / (60 * simulated), ' ms');
      report('main thread: a picture', picture / frames.length, ' ms');
      report(
        'the rest of a frame, waiting included',
        (1000 * seconds - rules - picture) / frames.length,
        ' ms',
      );
    });
  };
}

/** In the page: the milliseconds of each frame of a steady scroll, with the GPU's work finished. */
function timeDive({ x, y }) {
  const gl = document.getElementById('canvas').getContext('webgl2');
  const frames = Array.from({ length: 420 }, () => {
    const started = performance.now();
    window.cellula.send({ type: 'wheel', x, y, delta: -15 });
    window.cellula.frame(1000 / 60);
    window.cellula.draw();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - started;
  });
  // The first few warm up the compiler and the driver, before any cell is near.
  return { frames: frames.slice(20), depth: window.cellula.status().path.length };
}

/** In the page: makes the colony one of 50 cells, each of which holds a variation of it. */
function enclose() {
  for (const command of [{ type: 'enclose' }, { type: 'count', cells: 50 }]) {
    const { ok, reason } = window.cellula.send(command);
    if (!ok) throw new Error(reason);
  }
  window.cellula.draw();
}

async function diveFrames(bench) {
  for (const enclosed of [0, 100_000, 1_000_000]) {
    const query = { ...sandbox(enclosed || 100_000), manual: 1, quality: 'high' };
    await withPage(bench, query, async (page) => {
      if (enclosed) await page.evaluate(enclose);
      const { frames, depth } = await page.evaluate(timeDive, { x: 1000, y: 500 });
      const from = enclosed ? `into a variation of ${enclosed.toLocaleString('en')}` : 'from 100,000';
      console.log(`Scrolling ${from} cells, through ${depth} membranes`);
      report('median frame', quantile(frames, 0.5), ' ms');
      report('worst frame', quantile(frames, 1), ' ms', { atMost: 33 });
    });
  }
}

/** In the page: for each of some saves, the longest that it kept the main thread from any other task. */
async function timeSaves() {
  const { port1, port2 } = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const gl = document.getElementById('canvas').getContext('webgl2');
  const stalls = [];
  for (let round = 0; round < 5; round++) {
    window.cellula.run(0.6);
    // Running asks for a frame, which is no part of the save.
    await new Promise(requestAnimationFrame);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((resolve) => setTimeout(resolve, 500));
    let [last, longest, saved] = [performance.now(), 0, false];
    const saving = window.cellula.save().finally(() => {
      saved = true;
    });
    while (!saved) {
      await nextTask();
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    await saving;
    stalls.push(longest);
  }
  return stalls;
}

function saveStalls(bench) {
  return withPage(bench, { ...sandbox(100_000), manual: 1 }, async (page) => {
    const stalls = await page.evaluate(timeSaves);
    console.log('Saving 100,000 cells holds up the frame');
    report('the first time', stalls[0], ' ms', { atMost: 8 });
    report('median', quantile(stalls, 0.5), ' ms', { atMost: 8 });
  });
}

/** In the page: saves as the autosave does, and meanwhile scrolls into a cell and out again, over `ms`. */
async function saveAndDive(ms) {
  const { cellula, innerWidth, innerHeight } = window;
  const saving = cellula.save();
  const started = performance.now();
  let deepest = 0;
  for (let share = 0; share < 1; share = (performance.now() - started) / ms) {
    cellula.send({ type: 'wheel', x: innerWidth / 2, y: innerHeight / 2, delta: share < 0.55 ? -15 : 15 });
    await new Promise(requestAnimationFrame);
    deepest = Math.max(deepest, cellula.status().path.length);
  }
  await saving;
  return deepest;
}

async function bodySpikes(bench) {
  const game = await wholeBody(bench.checkout);
  await withPage(bench, { seed: 1, quality: 'high' }, async (page) => {
    await showStory(page, game);
    await page.evaluate(watchFrames, WARM_UP_MS);
    console.log('The whole Body');
    const [busy, depth] = await Promise.all([
      page.evaluate(watchFrames, 3 * TIMED_MS),
      page.evaluate(saveAndDive, 3 * TIMED_MS),
    ]);
    report(`p99 frame with a save, and a dive to depth ${depth}`, quantile(busy.frames, 0.99), ' ms', {
      atMost: 20,
    });
    report('worst frame', quantile(busy.frames, 1), ' ms');
    report('wasm memory', (await page.evaluate(() => window.cellula.memoryBytes())) / 2 ** 20, ' MB', {
      atMost: 256,
    });
  });
}

/** In the page: the mean milliseconds of a frame when it waits for no display, with the GPU's work finished. */
function timeFlatOut() {
  const FRAMES = 30;
  const gl = document.getElementById('canvas').getContext('webgl2');
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  window.cellula.draw();
  finish();
  const started = performance.now();
  for (let i = 0; i < FRAMES; i++) {
    window.cellula.frame(1000 / 60);
    window.cellula.draw();
  }
  finish();
  return (performance.now() - started) / FRAMES;
}

/** A line for each count of a scene that takes one. Counts up to `promised` must reach 60 fps. */
function sceneryTable(scene, counts, promised) {
  const printLine = (...cells) => console.log(cells.map((cell) => cell.padStart(14)).join(''));
  async function measure(page, count) {
    await page.evaluate(() => window.cellula.run(3)); // a scattered swarm has formed sheets by then
    await page.evaluate(watchFrames, WARM_UP_MS);
    const { frames, simulated } = await page.evaluate(watchFrames, TIMED_MS);
    const seconds = frames.reduce((sum, ms) => sum + ms) / 1000;
    const [fps, pace] = [frames.length / seconds, simulated / seconds];
    const figures = [fps, quantile(frames, 0.99), pace, await page.evaluate(timeFlatOut)];
    const verdict = fps >= SIXTY.fps && pace >= SIXTY.pace ? 'ok' : 'MISSED';
    printLine(
      count.toLocaleString('en'),
      ...figures.map((value) => value.toFixed(2)),
      count <= promised ? verdict : '',
    );
  }
  return async (bench) => {
    console.log(`The ${scene} scene`);
    printLine('count', 'fps', 'p99 frame, ms', 'pace', 'flat out, ms', '60 fps');
    for (const count of counts) {
      await withPage(bench, { scene, count, seed: 1, quality: 'high' }, (page) => measure(page, count));
    }
  };
}

/** In the page: the median milliseconds to draw a frame, by the GPU's own timer where there is one. */
async function timeDrawing() {
  const gl = document.getElementById('canvas').getContext('webgl2');
  const timer = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const times = [];
  for (let i = 0; i < 15; i++) {
    const query = gl.createQuery();
    window.cellula.draw();
    finish();
    const started = performance.now();
    if (timer) gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
    window.cellula.draw();
    if (timer) gl.endQuery(timer.TIME_ELAPSED_EXT);
    finish();
    const wallMs = performance.now() - started;
    while (timer && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    times.push(timer ? gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6 : wallMs);
  }
  return { ms: times.sort((a, b) => a - b)[7], clock: timer ? 'GPU timer' : 'wall clock' };
}

async function qualityCost(bench) {
  for (const cells of [1000, 100_000]) {
    const cost = (quality) =>
      withPage(bench, { ...sandbox(cells), manual: 1, quality }, (page) => page.evaluate(timeDrawing));
    const [high, low] = [await cost('high'), await cost('low')];
    console.log(`Drawing ${cells.toLocaleString('en')} cells, by the ${high.clock}`);
    report('highest quality', high.ms, ' ms', cells === 1000 ? { atMost: 2 } : {});
    report('lowest quality', low.ms, ' ms');
    report('lowest, as a share of highest', (100 * low.ms) / high.ms, '%', { atMost: 25 });
  }
}

function rendererName() {
  const gl = document.getElementById('canvas').getContext('webgl2');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}

const rows = chosen(ROWS);
const browser = await launchChromium();
try {
  const renderer = await withPage({ browser, checkout: CHECKOUTS[0] }, { ...sandbox(1), manual: 1 }, (page) =>
    page.evaluate(rendererName),
  );
  console.log(`Chromium ${browser.version()}, on ${renderer}`);
  if (SOFTWARE.test(renderer)) {
    console.log('This is a SOFTWARE renderer. The figures below say nothing about any GPU.');
  }
  for (const row of rows) await row(browser);
} finally {
  await browser.close();
}
