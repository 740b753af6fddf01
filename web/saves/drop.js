// A save that is dropped on the window, as a file or a code, is offered for import.

import { showToast } from '../hud/notices.js';
import { isCurtainDown } from '../shell/curtain.js';
import { offerFile, offerToLoad } from './replace-panel.js';
import { showError } from './warnings.js';

/** Text that is dragged into a field is meant for that field. @param {DragEvent} event */
function isForWindow({ target, dataTransfer }) {
  const isField = target instanceof Element && target.matches('textarea, input[type=text]');
  return !isField || Boolean(dataTransfer?.types.includes('Files'));
}

/** @param {import('./keeper.js').Keeper} keeper @param {DataTransfer} dropped */
async function offerDropped(keeper, dropped) {
  const [file, second] = dropped.files;
  if (second) throw new Error('Drop just one save.');
  const result = file
    ? await offerFile(keeper, file)
    : offerToLoad(keeper, dropped.getData('text/plain'), 'import', 'From a code');
  if (!result.ok) showToast({ type: 'refuse', title: result.reason });
}

/** @param {import('./keeper.js').Keeper} keeper */
export function acceptDrops(keeper) {
  addEventListener('dragover', (event) => isForWindow(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!isForWindow(event)) return;
    // Or the browser would leave the game, to show what was dropped.
    event.preventDefault();
    if (event.dataTransfer && !isCurtainDown()) offerDropped(keeper, event.dataTransfer).catch(showError);
  });
}
