// Turns a stored save and its journal into one file. Only the build that wrote a journal plays it the same
// way, so each is stored with its build, which runs in a worker. A new upload of the game then loses nothing.
import { id, script } from 'cellula:replayer';
import wasm from 'cellula:wasm';
import { refuse } from './refusal.js';

/** @typedef {{ id: string, script: string, wasm: string }} Build */
/** @typedef {import('./file.js').Bytes} Bytes */
/** @typedef {import('./refusal.js').Refusal} Refusal */

/** @type {Build} */
export const THIS_BUILD = { id, script, wasm };

/**
 * @param {Build} build @param {Bytes} file @param {string[]} pages @param {AbortSignal} [signal]
 * @returns {Promise<{ ok: true, file: Bytes } | Refusal>}
 */
async function replay(build, file, pages, signal) {
  // A `data:` worker has no origin, so what was read from storage cannot reach the page or its saves.
  const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(build.script)}`);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(refuse('The browser could not run it.'));
    signal?.addEventListener('abort', () => resolve(refuse('It took too long.')));
    worker.postMessage({ wasm: build.wasm, file, pages });
  }).finally(() => worker.terminate());
}

/**
 * If the journal cannot be replayed, the file is the one before it, and `lapse` says why.
 * @param {import('./database.js').Database} database @param {number} revision
 * @param {AbortSignal} [signal] Gives up the replay.
 * @returns {Promise<{ ok: true, file: Bytes, replayed?: boolean, lapse?: string } | Refusal>}
 */
export async function readSave(database, revision, signal) {
  const stored = await database.read(revision).catch(() => undefined);
  if (!stored) return refuse('The browser could not read it.');
  const { file, pages, build } = stored;
  if (!file) return refuse('This backup has made way for a newer one.');
  if (pages.length === 0) return { ok: true, file };
  const result = build
    ? await replay(build, file, pages, signal).catch((error) => refuse(error.message))
    : refuse('The version that played them is gone.');
  return result.ok ? { ...result, replayed: true } : { ok: true, file, lapse: result.reason };
}
