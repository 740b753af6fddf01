// The zip that goes to itch.io, and the rules that it must keep.
import { createRequire } from 'node:module';

const { unzipSync, zipSync } = createRequire(new URL('../../tests/', import.meta.url))('fflate');

// itch.io's limits for HTML5 games: https://itch.io/docs/creators/html5
const MAX_FILES = 1000;
const MAX_PATH_LENGTH = 240;
const MAX_FILE_BYTES = 200e6;
const MAX_TOTAL_BYTES = 500e6;
// Cellula's own limit, so that the page starts quickly on a slow line.
const MAX_PAGE_BYTES = 1.5e6;

/** Zips `{ path: bytes }`. The date is fixed, so the same page gives the same zip. */
export const pack = (files) => zipSync(files, { level: 9, mtime: new Date(2000, 0) });

export const unpack = (zip) => unzipSync(zip);

/** What the markup and its styles would fetch. A script's requests are caught by running the page. */
function outsideReferences(html) {
  const markup = html.replace(/(<script\b[^>]*>).*?<\/script>/gis, '$1');
  const attributes = /<(?!a\s)[a-z]+\b[^<>]*?\s(?:src|href)\s*=\s*["']?([^"'\s>]+)/gi;
  const styles = /(?:url\(|@import\s*(?=["']))\s*["']?([^"')\s]+)/gi;
  return [...markup.matchAll(attributes), ...markup.matchAll(styles)]
    .map(([, address]) => address)
    .filter((address) => !/^(data:|#|%23)/.test(address));
}

function pageFaults(page) {
  if (!page) return ['index.html is not at the root of the zip'];
  const faults = outsideReferences(new TextDecoder().decode(page)).map((url) => `the page fetches ${url}`);
  if (page.length > MAX_PAGE_BYTES) faults.push(`the page is ${page.length} bytes, over ${MAX_PAGE_BYTES}`);
  return faults;
}

/** Every rule that the zip breaks, in words. */
export function uploadFaults(zip) {
  const files = unpack(zip);
  const entries = Object.entries(files);
  const totalBytes = entries.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  const faults = pageFaults(files['index.html']);
  if (entries.length > MAX_FILES) faults.push(`there are ${entries.length} files, over ${MAX_FILES}`);
  if (totalBytes > MAX_TOTAL_BYTES)
    faults.push(`the files total ${totalBytes} bytes, over ${MAX_TOTAL_BYTES}`);
  for (const [path, bytes] of entries) {
    if (path.length > MAX_PATH_LENGTH) faults.push(`${path} is longer than ${MAX_PATH_LENGTH} characters`);
    if (/^\/|\\|(^|\/)\.\.\//.test(path)) faults.push(`${path} is not a plain relative path`);
    if (bytes.length > MAX_FILE_BYTES)
      faults.push(`${path} is ${bytes.length} bytes, over ${MAX_FILE_BYTES}`);
  }
  return faults;
}
