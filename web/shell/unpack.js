/** Compiles the wasm as the page carries it: gzipped, and then in base64. @param {string} base64 */
export async function compilePacked(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  // Not a Blob, which WebKit cannot read in a worker that has no origin.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
