import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brightness, changedShare, hideFloatTargets, litShare, mean } from './scenery.js';
import { openGame } from './support.js';

const VIEWPORT = { width: 480, height: 270 };
const SMALL = { query: 'scene=swarm&count=10000&manual=1', viewport: VIEWPORT };
const NO_RULES = { separation: 0, alignment: 0, cohesion: 0, turbulence: 0 };

const send = (page, message) => page.evaluate((sent) => window.cellula.send(sent), message);

/** Runs the swarm on, and reads its boids back from the GPU. */
async function fly(page, seconds) {
  const json = await page.evaluate((time) => {
    window.cellula.run(time);
    window.cellula.draw();
    return JSON.stringify(window.cellula.ask('boids').boids);
  }, seconds);
  return JSON.parse(json).map((boid) => ({ position: boid.slice(0, 3), velocity: boid.slice(3) }));
}

/** Starts again from the same scatter, with only `rules` on. */
function scatter(page, rules) {
  return page.evaluate(
    (sliders) => {
      window.cellula.restart({ scene: 'swarm', count: 10_000 });
      window.cellula.draw();
      for (const [key, value] of Object.entries(sliders)) window.cellula.send({ type: 'slider', key, value });
    },
    { ...NO_RULES, ...rules },
  );
}

/** The boids, grouped by the cube of three voxels that each is in. */
function neighbourhoods(boids) {
  const cubes = new Map();
  for (const boid of boids) {
    const key = boid.position.map((value) => Math.floor(value / 3)).join();
    if (!cubes.has(key)) cubes.set(key, []);
    cubes.get(key).push(boid);
  }
  return [...cubes.values()];
}

/** How many others share a boid's cube, on average. */
function crowding(boids) {
  return neighbourhoods(boids).reduce((sum, { length }) => sum + length * (length - 1), 0) / boids.length;
}

/** The mean cosine between the headings of two neighbours: 0 if they are unrelated, and 1 if they agree. */
function agreement(boids) {
  let cosines = 0;
  let pairs = 0;
  for (const group of neighbourhoods(boids)) {
    const headings = group.map(({ velocity }) => velocity.map((value) => value / Math.hypot(...velocity)));
    const sum = [0, 1, 2].map((axis) => headings.reduce((total, heading) => total + heading[axis], 0));
    cosines += Math.hypot(...sum) ** 2 - group.length;
    pairs += group.length * (group.length - 1);
  }
  return cosines / pairs;
}

test('each rule does its job', async (t) => {
  const { page } = await openGame(t, SMALL);
  async function outcome(rules) {
    await scatter(page, rules);
    return fly(page, 1.2);
  }
  const lawless = await outcome({});
  const aligned = await outcome({ alignment: 1 });
  const gathered = await outcome({ alignment: 1, cohesion: 1 });
  const spaced = await outcome({ alignment: 1, separation: 2 });
  function ratio(measure, withRule, without) {
    t.diagnostic(`${measure.name}: ${measure(withRule).toFixed(2)}, against ${measure(without).toFixed(2)}`);
    return measure(withRule) / measure(without);
  }
  assert.ok(ratio(agreement, aligned, lawless) > 2, 'alignment makes headings agree');
  assert.ok(ratio(crowding, gathered, aligned) > 2, 'cohesion gathers');
  assert.ok(ratio(crowding, spaced, aligned) < 0.75, 'separation spreads');
});

for (const [kind, init] of [['flocking plankton'], ['plankton without float targets', hideFloatTargets]]) {
  test(`${kind} move, part around the hand and are drawn to a bloom`, async (t) => {
    const { page } = await openGame(t, { ...SMALL, init });
    const hand = { x: 270, y: 125, radius: 25, pull: -1 };
    const bloomOnTheRight = { x: 340, y: 135, radius: 50, pull: 1 };
    async function outcome(lure) {
      await scatter(page, { separation: 1, alignment: 1, cohesion: 1 });
      await send(page, { type: 'lure', ...lure });
      const before = await brightness(page);
      const boids = await fly(page, 0.8);
      const after = await brightness(page);
      assert.ok(litShare(after) > 0.02 && changedShare(before, after) > 0.02);
      const underHand = (_, i) => Math.hypot((i % after.width) - hand.x, i / after.width - hand.y) < 18;
      return {
        light: mean(after.pixels.filter(underHand)),
        x: mean(boids.map(({ position }) => position[0])),
      };
    }
    const alone = await outcome({ ...hand, pull: 0 });
    assert.ok((await outcome(hand)).light < 0.3 * alone.light);
    assert.ok((await outcome(bloomOnTheRight)).x > alone.x + 0.3);
  });
}

test('changing the count, even while paused, leaves the flock where it was', async (t) => {
  const { page } = await openGame(t, SMALL);
  const before = await fly(page, 0.1);
  const picture = await brightness(page);
  await send(page, { type: 'slider', key: 'count', value: 100_000 });
  assert.ok(litShare(await brightness(page)) > litShare(picture));
  await send(page, { type: 'slider', key: 'count', value: 10_000 });
  assert.deepEqual(await fly(page, 0), before);
});

test('a frame reads nothing back from the GPU', async (t) => {
  const { page } = await openGame(t, SMALL);
  const reads = await page.evaluate(() => {
    let count = 0;
    for (const name of ['readPixels', 'getBufferSubData', 'getError', 'finish']) {
      const call = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        count++;
        return call.apply(this, args);
      };
    }
    window.cellula.frame(33);
    window.cellula.draw();
    const inFrame = count;
    window.cellula.ask('boids');
    return { inFrame, onRequest: count };
  });
  assert.deepEqual(reads, { inFrame: 0, onRequest: 1 });
});

test('a drag rotates, the wheel zooms, Space pauses and R randomises', async (t) => {
  const { page } = await openGame(t, { ...SMALL, viewport: { width: 800, height: 450 } });
  const first = await fly(page, 0);
  await page.keyboard.press('Space');
  await page.evaluate(() => window.cellula.frame(50));
  const paused = await brightness(page);

  await page.mouse.move(400, 225);
  await page.mouse.down();
  await page.mouse.move(440, 300, { steps: 2 });
  await page.mouse.up();
  const turned = await brightness(page);
  assert.ok(changedShare(paused, turned) > 0.03);

  await page.mouse.wheel(0, 500);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  assert.ok(litShare(await brightness(page)) < 0.8 * litShare(turned));
  assert.deepEqual(await fly(page, 0), first);

  await page.keyboard.press('r');
  assert.notDeepEqual(await fly(page, 0), first);
});

test('the plankton come back after the context is lost', async (t) => {
  const { page } = await openGame(t, SMALL);
  const before = await brightness(page);
  await page.evaluate(async () => {
    const canvas = document.getElementById('canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    extension.loseContext();
    await next('webglcontextlost');
    extension.restoreContext();
    await next('webglcontextrestored');
  });
  assert.ok(litShare(before) > 0.02);
  assert.ok(changedShare(before, await brightness(page)) < 0.001);
});
