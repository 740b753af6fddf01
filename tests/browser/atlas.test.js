import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchChromium } from './chromium.js';

const png = readFileSync(new URL('../../assets/species.png', import.meta.url));

/** Runs in the page. For each tile: how many pixels are bright, and how far from its centre any is lit. */
async function measureTiles(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const tiles = Array.from({ length: 20 }, (_, tile) => {
    const { data } = canvas.getImageData((tile % 5) * 256, Math.floor(tile / 5) * 256, 256, 256);
    let [bright, reach] = [0, 0];
    for (let i = 0; i < 256 * 256; i++) {
      const light = Math.max(data[4 * i], data[4 * i + 1], data[4 * i + 2]);
      if (light > 128) bright++;
      if (light > 0) reach = Math.max(reach, Math.hypot((i % 256) - 127.5, (i >> 8) - 127.5));
    }
    return { bright, reach };
  });
  return { size: [image.width, image.height], tiles };
}

test('the atlas is small, and each tile holds a microbe inside a black margin', async (t) => {
  assert.ok(png.length <= 330_000, `${png.length} bytes`);
  const browser = await launchChromium({ args: [] });
  t.after(() => browser.close());
  const { size, tiles } = await (await browser.newPage()).evaluate(measureTiles, new Uint8Array(png));
  assert.deepEqual(size, [1280, 1024]);
  for (const [index, { bright, reach }] of tiles.entries()) {
    assert.ok(bright > 2000, `tile ${index} has ${bright} bright pixels`);
    assert.ok(reach < 124, `tile ${index} is lit ${reach} px from its centre`);
  }
});
