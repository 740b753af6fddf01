// Renders the sound in an OfflineAudioContext, and checks the samples. Levels are shares of full scale.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from './chromium.js';

const ACTS = ['drop', 'dish', 'pond', 'body', 'return', 'free'];
const TYPES =
  `divide feed deliver convert swallow grind paint better worse draw erase plant fill wake buy goal refuse windfall scatter dive
  rise enclose discover achievement heartbeat milestone finale click`.split(/\s+/);
const AUDIBLE = 0.02;
const HEADROOM = 0.9;
const NO_MUSIC = { music: 0 };
// 5,000 a second of every event, at the studio's 30 frames a second, over all that can sound.
const UPROAR = {
  state: { act: 'free', zoomSpeed: 20, stirSpeed: 1, heartbeat: 1 },
  each: TYPES.map((type) => ({ type, count: 167, size: 200, pan: -1 })),
};

let browser;
let page;
before(async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('sound-studio.js', import.meta.url))],
    bundle: true,
    write: false,
    globalName: 'studio',
  });
  browser = await launchChromium({ args: [] });
  page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
});
after(() => browser?.close());

const measure = (take) => page.evaluate((options) => window.studio.measure(options), take);
const effects = (take) => measure({ seconds: 1, volumes: NO_MUSIC, ...take });
const between = (low, value, high, what) =>
  assert.ok(low < value && value < high, `${what}: ${value} is not between ${low} and ${high}`);

test('every event is heard, and none clips', async () => {
  for (const type of TYPES) {
    const seconds = { finale: 7, enclose: 3, milestone: 2, wake: 2 }[type] ?? 1;
    const { peak } = await effects({ seconds, once: [{ type, count: 1, size: 16, pan: 0 }] });
    between(AUDIBLE, peak, HEADROOM, type);
  }
});

test('each act keeps the music of the one before, and adds a layer', async () => {
  const takes = ACTS.map((act) => ({ seconds: 8, state: { act } }));
  const results = await page.evaluate((all) => window.studio.compare(all), takes);
  for (const [i, { added, kept, peak }] of results.entries()) {
    between(AUDIBLE, peak, HEADROOM, `the peak of ${ACTS[i]}`);
    between(0.003, added, 0.05, `what ${ACTS[i]} adds`);
    between(0.85, kept, 1.15, `what ${ACTS[i]} keeps`);
  }
});

test('everything at once does not clip, and uses a bounded number of sources', async () => {
  const { peak, sources } = await measure({ ...UPROAR, seconds: 8, sampleRate: 48000 });
  between(0.3, peak, HEADROOM, 'the peak');
  between(50, sources, 220, 'the most sources at once');
});

test('5,000 divisions a second are a patter, whose pops are softer than a lone one', async () => {
  const lone = await effects({ once: [{ type: 'divide', count: 1 }] });
  const crowd = await effects({ seconds: 5, each: [{ type: 'divide', count: 167 }] });
  between(AUDIBLE, crowd.peak, lone.peak, 'the peak');
  between(0.003, crowd.rms, 0.03, 'the level');
});

test('a bigger cell pops lower, and on its own side', async () => {
  const small = await effects({ once: [{ type: 'divide', size: 4, pan: -1 }] });
  const big = await effects({ once: [{ type: 'divide', size: 120, pan: 1 }] });
  assert.ok(small.hz > 2 * big.hz, `${small.hz} Hz against ${big.hz} Hz`);
  assert.ok(small.rightOverLeft < 0.7 && big.rightOverLeft > 1 / 0.7);
});

test('zoom, stirring and the pulse swell, and fade when they stop', async () => {
  for (const state of [{ zoomSpeed: 3 }, { zoomSpeed: -3 }, { stirSpeed: 1 }, { heartbeat: 1 }]) {
    const { peak, lastPeak } = await effects({ seconds: 5, state, later: { at: 1.5, state: {} } });
    between(AUDIBLE, peak, HEADROOM, JSON.stringify(state));
    assert.ok(lastPeak < peak / 100, `${JSON.stringify(state)} still sounds at ${lastPeak}`);
  }
});

test('mute is silent, from the start or in mid-sound', async () => {
  assert.equal((await measure({ ...UPROAR, seconds: 1, volumes: { muted: true } })).peak, 0);
  const { peak, lastPeak } = await measure({
    ...UPROAR,
    seconds: 2,
    later: { at: 1, volumes: { muted: true } },
  });
  assert.ok(peak > AUDIBLE && lastPeak < 1e-5, `${peak}, then ${lastPeak}`);
});

test('each volume moves its own sounds, and not the others', async () => {
  const takes = {
    effects: { seconds: 2, state: { paused: true }, once: [{ type: 'buy' }] },
    music: { seconds: 2, state: { act: 'pond' } },
  };
  for (const [own, other] of [
    ['effects', 'music'],
    ['music', 'effects'],
  ]) {
    const level = async (volumes) => (await measure({ ...takes[own], volumes })).rms;
    const full = await level({});
    between(0.24, (await level({ [own]: 0.5 })) / full, 0.26, `${own} at half`);
    between(0.99, (await level({ [other]: 0 })) / full, 1.01, `${own} without ${other}`);
    assert.equal(await level({ [own]: 0 }), 0);
  }
});

test('a pause holds the music, which then comes back', async () => {
  const paused = { seconds: 3, state: { act: 'free', paused: true, stirSpeed: 1, heartbeat: 1 } };
  assert.equal((await measure(paused)).peak, 0);
  assert.ok((await measure({ ...paused, later: { at: 2, state: { act: 'free' } } })).peak > AUDIBLE);
});

test('unknown events are ignored, and bad numbers break nothing', async () => {
  const ignored = [{ type: 'nonsense' }, { type: 'constructor' }, { type: 'divide', count: 0 }];
  assert.equal((await effects({ each: ignored })).peak, 0);
  for (const bad of [Number.NaN, Number.POSITIVE_INFINITY, -5, undefined]) {
    const { peak } = await measure({
      seconds: 1,
      volumes: { music: bad },
      state: { act: 'nowhere', zoomSpeed: bad, stirSpeed: bad, heartbeat: bad },
      each: [
        { type: 'feed', count: bad },
        { type: 'divide', size: bad, pan: bad },
      ],
    });
    between(AUDIBLE, peak, HEADROOM, `with ${bad}`);
  }
});

test('the speakers open at the first gesture, and stop while the page is hidden', async () => {
  await page.evaluate(() => {
    window.opened = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.opened.push(this);
      }
    };
    window.sound = window.studio.createSound();
    window.sound.update({ act: 'drop' }, [{ type: 'click' }]);
    window.sound.resume();
    document.addEventListener('click', window.sound.unlock);
  });
  const reaches = (state) => page.waitForFunction((wanted) => window.opened[0].state === wanted, state);
  assert.equal(await page.evaluate(() => window.opened.length), 0);
  await page.mouse.click(9, 9, { clickCount: 2 });
  await reaches('running');
  await page.evaluate(() => window.sound.suspend());
  await reaches('suspended');
  await page.evaluate(() => window.sound.resume());
  await reaches('running');
  assert.equal(await page.evaluate(() => window.opened.length), 1);
});
