// Hands saves to the player, as files and through the clipboard.
import { element } from '../dom.js';
import { download } from '../download.js';

/** @param {import('./file.js').Bytes} file @param {string} label */
export function downloadSave(file, label) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 16).replace(/[T:]/g, '-');
  download(new Blob([file], { type: 'application/octet-stream' }), `${label}-${stamp}.cellula`);
}

/** @param {import('../engine.js').Engine} game */
export async function exportGame(game) {
  downloadSave(await game.save(), game.status().scene);
}

/** @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  // Safari copies only while something is selected.
  const field = element('textarea', { readonly: true, style: 'position: fixed; opacity: 0' }, ' ');
  field.addEventListener('copy', (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/**
 * Says whether it worked. The old command comes first, because a cross-origin frame is refused the new API.
 * @param {string} text
 */
export async function copyText(text) {
  if (copyByCommand(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
