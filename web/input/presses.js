// The presses that the water holds, by any pointer or by the keyboard's hand. Whatever interrupts one cancels
// it, so that nothing is built by accident and nothing stays held.

/** @typedef {(message: Record<string, unknown>) => void} Send */
/** @typedef {{ id: number, x: number, y: number, button?: number, touch?: number, resting?: number, erases?: number }} Pointer */
/** @typedef {ReturnType<typeof createPresses>} Presses */

/** @param {Send} send */
export function createPresses(send) {
  /** Where each began. @type {Map<number, Pointer>} */
  const held = new Map();

  /** @param {'down' | 'move' | 'up' | 'cancel' | 'leave'} phase @param {Pointer} pointer */
  function pass(phase, pointer) {
    if (phase === 'down') held.set(pointer.id, pointer);
    if (phase === 'up' || phase === 'cancel') held.delete(pointer.id);
    send({ type: 'pointer', phase, ...pointer });
  }

  /** Says whether there were any. */
  function cancelAll() {
    const all = [...held.values()];
    for (const pointer of all) pass('cancel', pointer);
    return all.length > 0;
  }

  addEventListener('blur', cancelAll);
  document.addEventListener('visibilitychange', cancelAll);
  return { held, pass, cancelAll };
}
