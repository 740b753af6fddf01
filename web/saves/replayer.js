// A worker that plays a journal onto its save, and answers with the save that results. It is stored beside the
// journal, so later builds send it this same message: keep the message and the answer as they are.
import createModule from 'cellula:glue';
import { Engine } from '../engine.js';
import { compilePacked } from '../shell/unpack.js';

/** @param {{ wasm: string, file: Uint8Array, pages: string[] }} work */
async function replay({ wasm, file, pages }) {
  const game = await Engine.start(createModule, await compilePacked(wasm));
  const loaded = await game.load(file);
  if (!loaded.ok) return loaded;
  for (const page of pages) game.replay(page);
  // Packing it, and unpacking it again, would double the wait.
  return { ok: true, file: game.saveAtOnce() };
}

addEventListener('message', async ({ data }) => {
  postMessage(await replay(data).catch((error) => ({ ok: false, reason: `${error}.` })));
});
