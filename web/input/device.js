// Which device the player is using, and the game's words for it.

/** The engine writes for a mouse. @type {[RegExp, string][]} */
const TOUCH_WORDS = [
  [/\bClick\b/g, 'Tap'],
  [/\bclick\b/g, 'tap'],
  [/\bScroll or pinch\b/g, 'Pinch'],
  [/\bright-drag or /g, ''],
];

let byTouch = matchMedia('(pointer: coarse)').matches;

/** Whether the last press was a finger's or a pen's; until there is one, whether it is likely to be. */
export function isTouching() {
  return byTouch;
}

/** @param {() => void} onChange */
export function watchDevice(onChange) {
  /** @param {PointerEvent} event */
  function onDown({ pointerType }) {
    if (byTouch === (pointerType !== 'mouse')) return;
    byTouch = !byTouch;
    onChange();
  }
  addEventListener('pointerdown', onDown, { capture: true });
}

/** @template {object} Owner @param {Owner | null | undefined} owner @param {(keyof Owner)[]} fields */
function reword(owner, ...fields) {
  for (const field of fields) {
    const text = owner?.[field];
    if (!owner || typeof text !== 'string') continue;
    Reflect.set(
      owner,
      field,
      TOUCH_WORDS.reduce((words, [from, to]) => words.replace(from, to), String(text)),
    );
  }
}

/** Rewords the game's own advice, and never a name that the player gave. @param {import('../hud-model.js').Hud} hud */
export function fitWordsToDevice(hud) {
  if (!byTouch) return;
  reword(hud.goal, 'text', 'hint');
  reword(hud.challenge, 'text');
  reword(hud.inspected, 'note');
  for (const tool of hud.tools ?? []) reword(tool, 'tip');
  for (const label of hud.labels ?? []) if (label.tone !== 'given') reword(label, 'text');
  for (const notice of hud.notices ?? []) if (notice.type !== 'discover') reword(notice, 'title', 'text');
}
