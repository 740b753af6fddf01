import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brightness, changedShare, hideFloatTargets, litShare } from './scenery.js';
import { openGame } from './support.js';

const VIEWPORT = { width: 640, height: 360 };

async function lamp(t, count, init) {
  const { page } = await openGame(t, {
    query: `scene=lava&count=${count}&manual=1`,
    viewport: VIEWPORT,
    init,
  });
  return page;
}

/** How many separate lit regions there are, leaving out specks of the water's dust. */
function countBlobs({ width, pixels }) {
  const lit = pixels.map((value) => Number(value > 60));
  let blobs = 0;
  for (let start = 0; start < lit.length; start++) {
    let area = 0;
    for (const open = [start]; open.length > 0; ) {
      const at = open.pop();
      if (!lit[at]) continue;
      lit[at] = 0;
      area++;
      open.push(at - 1, at + 1, at - width, at + width);
    }
    if (area > 500) blobs++;
  }
  return blobs;
}

test('balls merge and part as they move, with a graded glow', async (t) => {
  const page = await lamp(t, 5);
  const counts = new Set();
  for (let i = 0; i < 8; i++) {
    await page.evaluate(() => window.cellula.run(2));
    const picture = await brightness(page);
    counts.add(countBlobs(picture));
    assert.ok(new Set(picture.pixels).size > 200, 'many shades, not in or out');
  }
  assert.ok(counts.size > 1 && Math.min(...counts) >= 1 && Math.max(...counts) <= 5, `${[...counts]} blobs`);
});

test('ten thousand balls draw', async (t) => {
  const share = litShare(await brightness(await lamp(t, 10_000)));
  assert.ok(share > 0.05 && share < 0.8, `${share} of the picture is lit`);
});

test('without float targets the picture is the same', async (t) => {
  const usual = await brightness(await lamp(t, 40));
  const plain = await brightness(await lamp(t, 40, hideFloatTargets));
  assert.ok(litShare(usual) > 0.1);
  assert.ok(changedShare(usual, plain) < 0.005);
});
