// The game as itch.io shows it: unzipped, in a frame from another origin, inside a page that scrolls.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pack, unpack } from '../../.tools/itch/upload.mjs';
import { pageUrl } from './page.js';

/** Serves one page at every path, on loopback, until the test ends. */
async function serve(t, html) {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

/** The address of a page that frames the sandbox at 800x400, 140 px down. `script` is added to the game's page. */
export async function hostInFrame(t, script = '') {
  const upload = unpack(pack({ 'index.html': await readFile(new URL(pageUrl())) }));
  const gamePort = await serve(
    t,
    Buffer.concat([upload['index.html'], Buffer.from(`<script>${script}</script>`)]),
  );
  const hostPort = await serve(
    t,
    `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 4000px"><div style="height: 140px"></div>
    <iframe src="http://localhost:${gamePort}/1/index.html?scene=sandbox&cells=50&manual=1" allow="fullscreen"
      width="800" height="400" style="border: 0"></iframe>`,
  );
  return `http://127.0.0.1:${hostPort}/`;
}
