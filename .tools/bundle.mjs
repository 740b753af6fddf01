// Writes the whole game as one HTML file: a page opened from file:// cannot fetch its siblings.
// Usage: node .tools/bundle.mjs WASM_FOLDER PAGE
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { OLDEST_BROWSERS } from '../web/browsers.js';

const esbuild = createRequire(new URL('../tests/', import.meta.url))('esbuild');
const [wasmFolder, page] = process.argv.slice(2);

/** Supplies the two modules that web/modules.d.ts declares. */
const wasmModules = {
  name: 'cellula',
  setup(build) {
    build.onResolve({ filter: /^cellula:glue$/ }, () => ({ path: resolve(wasmFolder, 'cellula.mjs') }));
    build.onResolve({ filter: /^cellula:wasm$/ }, () => ({ path: 'cellula.wasm', namespace: 'gzip' }));
    build.onLoad({ filter: /./, namespace: 'gzip' }, ({ path }) => ({
      contents: gzipSync(readFileSync(resolve(wasmFolder, path)), { level: 9 }),
      loader: 'base64',
    }));
  },
};

const INLINED = ['.png', '.jpg', '.webp', '.svg', '.woff2', '.ttf'];

async function bundle(entry) {
  if (!existsSync(entry)) return '';
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: !process.env.QUICK,
    write: false,
    format: 'esm',
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name.toLowerCase()}${version}`),
    loader: Object.fromEntries(INLINED.map((extension) => [extension, 'dataurl'])),
    plugins: [wasmModules],
  });
  return outputFiles[0].text.trim();
}

function fill(html, marker, content) {
  const parts = html.split(marker);
  if (parts.length !== 2) throw new Error(`web/index.html must hold ${marker} exactly once`);
  return parts.join(content);
}

try {
  const [styles, script] = await Promise.all([bundle('web/style.css'), bundle('web/main.js')]);
  let html = readFileSync('web/index.html', 'utf8');
  html = fill(html, '<!-- styles -->', `<style>${styles}</style>`);
  html = fill(html, '<!-- script -->', `<script type="module">${script}</script>`);
  mkdirSync(dirname(page), { recursive: true });
  writeFileSync(`${page}.part`, html);
  renameSync(`${page}.part`, page);
  console.log(`  page     ${page} (${Math.round(Buffer.byteLength(html) / 1000)} kB)`);
} catch (error) {
  // esbuild has printed its own errors, with their source lines.
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
}
