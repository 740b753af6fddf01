// Drives the game from node, on the very wasm that the page holds. docs/harness.md describes the interface.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Engine } from '../web/engine.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = resolve(root, process.env.CELLULA_BUILD ?? 'build/release');
let loading;

async function load() {
  const bytes = await readFile(resolve(folder, 'cellula.wasm')).catch((cause) => {
    throw new Error(`There is no build in ${folder}. Run \`make\` first.`, { cause });
  });
  const glue = await import(pathToFileURL(resolve(folder, 'cellula.mjs')));
  return [glue.default, await WebAssembly.compile(bytes)];
}

/** Starts a game of its own: `{ scene, seed, cells, count }`, all optional. Bad options reject. */
export async function start(options = {}) {
  loading ??= load();
  return Engine.start(...(await loading), options);
}
