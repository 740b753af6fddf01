// Which tab may write the slot. Where Web Locks are missing or blocked, every tab may try, and the database's
// revision check alone stops a stale one.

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
 * @param {(options: LockOptions) => Promise<() => void>} request
 */
function holdIfFree(request) {
  const ask = () => request({ ifAvailable: true });
  return ask().catch(() => new Promise((resolve) => setTimeout(resolve, RELOAD_MS)).then(ask));
}

export class SlotLock {
  /** @type {(() => void)[]} */
  #releases = [];

  /** @param {string} name @param {() => void} onTaken Runs when another tab takes over, and must end in `release`. */
  constructor(name, onTaken) {
    // A tab that takes over steals the first lock as a signal, and then waits for the second, which the owner
    // gives up once it has saved.
    this.owning = `${name}.owning`;
    this.writing = `${name}.writing`;
    this.onTaken = onTaken;
  }

  /**
   * Says whether this tab may now write. Without locks it may, unless it was to be sure that no other does.
   * @param {'take-over' | 'if-free' | 'if-surely-free'} how
   */
  async claim(how) {
    if (this.#releases.length > 0) return true;
    const own = (/** @type {LockOptions} */ options) => hold(this.owning, options, this.onTaken);
    try {
      this.#releases.push(
        await (how === 'if-free'
          ? holdIfFree(own)
          : own(how === 'take-over' ? { steal: true } : { ifAvailable: true })),
      );
      const handedOver = hold(this.writing, { signal: AbortSignal.timeout(HANDOVER_MS) });
      this.#releases.push(await handedOver.catch(() => hold(this.writing, { steal: true })));
      return true;
    } catch (error) {
      const isTaken = error instanceof DOMException && ['TimeoutError', 'AbortError'].includes(error.name);
      return !isTaken && how !== 'if-surely-free';
    }
  }

  release() {
    for (const release of this.#releases.splice(0)) release();
  }
}
