// Writes the whole game as one HTML file: a page opened from file:// cannot fetch its siblings.
// Usage: node .tools/bundle.mjs WASM_FOLDER PAGE
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { OLDEST_BROWSERS } from '../web/shell/browsers.js';

const esbuild = createRequire(new URL('../tests/', import.meta.url))('esbuild');
const [wasmFolder, page] = process.argv.slice(2);

const wasm = readFileSync(resolve(wasmFolder, 'cellula.wasm'));

async function replayerModule() {
  // The glue is handed its wasm, so it never needs to know where it lies.
  const script = await bundle('web/saves/replayer.js', {
    format: 'iife',
    define: { 'import.meta.url': '""' },
  });
  const id = createHash('sha256').update(wasm).update(script).digest('base64url');
  return { contents: JSON.stringify({ id, script }), loader: 'json' };
}

/** Supplies the modules that web/modules.d.ts declares. */
const builtModules = {
  name: 'cellula',
  setup(build) {
    build.onResolve({ filter: /^cellula:glue$/ }, () => ({ path: resolve(wasmFolder, 'cellula.mjs') }));
    build.onResolve({ filter: /^cellula:/ }, ({ path }) => ({ path, namespace: 'built' }));
    build.onLoad({ filter: /^cellula:replayer$/ }, replayerModule);
    build.onLoad({ filter: /^cellula:wasm$/ }, () => ({
      contents: gzipSync(wasm, { level: 9 }),
      loader: 'base64',
    }));
  },
};

const INLINED = ['.png', '.jpg', '.webp', '.svg', '.woff2', '.ttf'];

async function bundle(entry, options = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: !process.env.QUICK,
    write: false,
    format: 'esm',
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name.toLowerCase()}${version}`),
    loader: Object.fromEntries(INLINED.map((extension) => [extension, 'dataurl'])),
    plugins: [builtModules],
    ...options,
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
