/** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
function decode(base64) {
  const { fromBase64 } = /** @type {{ fromBase64?: typeof decode }} */ (Uint8Array);
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Compiles the wasm as the page carries it: gzipped, and then in base64. @param {string} base64 */
export async function compilePacked(base64) {
  // Not a Blob, which WebKit cannot read in a worker that has no origin.
  const stream = new Response(decode(base64)).body?.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
