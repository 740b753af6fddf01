import { element } from './dom.js';

/** The browser reads the blob some time after the click. */
const KEEP_URL_MS = 60_000;

/** Offers `blob` to the player as a file. @param {Blob} blob @param {string} fileName */
export function download(blob, fileName) {
  const href = URL.createObjectURL(blob);
  element('a', { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
