// Long work in short slices, so that frames go on being drawn meanwhile.

const SLICE_MS = 2;

/** A message is not delayed as a timer is, which in a hidden tab can be by a minute. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Yields the bytes piece by piece, and gives way to other tasks whenever a slice of time is used up.
 * @param {() => import('./file.js').Bytes} view Asked for each piece, because a wasm's growth ends its views.
 * @param {number} pieceSize
 */
export async function* inSlices(view, pieceSize) {
  const { length } = view();
  // Whoever made the bytes has had a slice already.
  let due = length > pieceSize ? 0 : Infinity;
  for (let at = 0; at < length; at += pieceSize) {
    if (performance.now() > due) {
      await nextTask();
      due = performance.now() + SLICE_MS;
    }
    yield view().slice(at, at + pieceSize);
  }
}

/**
 * Passes bytes through a (de)compression stream, which a browser runs on the main thread.
 * @param {CompressionStream | DecompressionStream} stream
 * @param {() => import('./file.js').Bytes} view
 * @param {(chunk: Uint8Array) => boolean} take Receives the output, and says whether to go on.
 */
export async function pump(stream, view, take) {
  const writer = stream.writable.getWriter();
  const reader = stream.readable.getReader();
  async function feed() {
    for await (const piece of inSlices(view, 16_384)) await writer.write(piece);
    await writer.close();
  }
  // An error on this side reaches the reader too.
  feed().catch(() => {});
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (!take(next.value)) return reader.cancel();
  }
}
