// Which tab may write the slot. Where Web Locks are missing or blocked, every tab may try, and the database's
// revision check alone stops a stale one.
import { SLOT_NAME } from './database.js';

// A tab that takes over steals the first lock as a signal, and then waits for the second, which the owner
// gives up once it has saved.
const OWNING = `${SLOT_NAME}.owning`;
const WRITING = `${SLOT_NAME}.writing`;

const RELOAD_MS = 500; // the page that was just reloaded may not have let go yet
const HANDOVER_MS = 3000; // a frozen tab never does

/**
 * @param {string} name @param {LockOptions} options @param {() => void} [onStolen]
 * @returns {Promise<() => void>} What releases it.
 */
function hold(name, options, onStolen) {
  return new Promise((resolve, reject) => {
    let held = false;
    const keep = (/** @type {Lock | null} */ lock) => {
      if (!lock) return reject(new DOMException('The lock is taken.', 'TimeoutError'));
      held = true;
      return new Promise((release) => resolve(() => release(null)));
    };
    navigator.locks.request(name, options, keep).catch((error) => (held ? onStolen?.() : reject(error)));
  });
}

/**
 * Asks twice instead of waiting with a timeout, which a slow first frame can use up while the lock is free.
 * @param {string} name @param {() => void} onStolen
 */
function holdIfFree(name, onStolen) {
  const ask = () => hold(name, { ifAvailable: true }, onStolen);
  return ask().catch(() => new Promise((resolve) => setTimeout(resolve, RELOAD_MS)).then(ask));
}

export class SlotLock {
  /** @type {(() => void)[]} */
  #releases = [];

  /**
   * Says whether this tab now holds it.
   * @param {boolean} takeOver Whether to take it from another tab.
   * @param {() => void} onTaken Runs when another tab takes it over, and must end in `release`.
   */
  async claim(takeOver, onTaken) {
    if (this.#releases.length > 0) return true;
    const waitAtMost = (/** @type {number} */ ms) => ({ signal: AbortSignal.timeout(ms) });
    try {
      this.#releases.push(
        await (takeOver ? hold(OWNING, { steal: true }, onTaken) : holdIfFree(OWNING, onTaken)),
      );
      this.#releases.push(
        await hold(WRITING, waitAtMost(HANDOVER_MS)).catch(() => hold(WRITING, { steal: true })),
      );
      return true;
    } catch (error) {
      return !(error instanceof DOMException && ['TimeoutError', 'AbortError'].includes(error.name));
    }
  }

  release() {
    for (const release of this.#releases.splice(0)) release();
  }
}
