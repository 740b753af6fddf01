// Takes a picture of the built page:
//   node tests/browser/screenshot.js 'scene=sandbox&cells=50' out.png [--size 960x540] [--eval 'cellula.run(2)']
import { parseArgs } from 'node:util';
import { openPage } from './page.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '960x540' },
    eval: { type: 'string' },
    wait: { type: 'string', default: '300' },
  },
});
const [query, path] = positionals;
const [width, height] = values.size.split('x').map(Number);
if (!path || !(width > 0 && height > 0)) {
  console.error('Usage: screenshot.js QUERY OUT.png [--size WxH] [--eval SCRIPT] [--wait MILLISECONDS]');
  process.exit(2);
}

const { page, close } = await openPage({ query, viewport: { width, height } });
try {
  const result = values.eval && (await page.evaluate(values.eval));
  if (result !== undefined) console.log(result);
  await page.waitForTimeout(Number(values.wait));
  await page.screenshot({ path });
} finally {
  await close();
}
