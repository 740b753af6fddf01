// A connection to IndexedDB that mends itself. Each piece of work is one transaction, so it happens whole or
// not at all, even if the tab is killed.

/** @typedef {Record<string, IDBObjectStore>} Stores */

const PATIENCE_MS = 20_000;

/** iOS kills a background tab's connection without a `close` event, and the next call fails with one of these. */
const SIGNS_OF_DEATH = ['InvalidStateError', 'UnknownError', 'TimeoutError'];

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @template Value @param {Promise<Value>} promise @returns {Promise<Value>} */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    const silence = new DOMException('The browser’s storage does not answer.', 'TimeoutError');
    const timer = setTimeout(() => reject(silence), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already, or been committed.
  }
}

export class Connection {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;
  /** @type {Set<IDBTransaction>} */
  #underWay = new Set();

  /** @param {string} name @param {string[]} storeNames */
  constructor(name, storeNames) {
    this.name = name;
    this.storeNames = storeNames;
  }

  /**
   * While it is connected, the work starts before this returns, as a closing page needs.
   * @template Value @param {IDBTransactionMode} mode @param {(stores: Stores) => Value | Promise<Value>} work
   */
  async transact(mode, work) {
    const tried = this.#database;
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      if (!SIGNS_OF_DEATH.includes(/** @type {Error} */ (error)?.name)) throw error;
      if (tried === this.#database) this.#disconnect();
      return this.#attempt(mode, work);
    }
  }

  /** Gives up the work that is under way, which a frozen page would never end. The next call reconnects. */
  close() {
    for (const transaction of this.#underWay) abort(transaction);
    this.#disconnect();
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  async #connect() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => {
      for (const name of this.storeNames) request.result.createObjectStore(name);
    };
    const database = await inTime(answerTo(request));
    // The browser closes it when the site's data is cleared.
    database.onclose = database.onversionchange = () => this.#disconnect();
    this.#database = database;
    return database;
  }

  #connected() {
    this.#opening ??= this.#connect().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  /** @template Value @param {IDBTransactionMode} mode @param {(stores: Stores) => Value | Promise<Value>} work */
  async #attempt(mode, work) {
    const database = this.#database ?? (await this.#connected());
    const transaction = database.transaction(this.storeNames, mode, { durability: 'strict' });
    const stores = Object.fromEntries(this.storeNames.map((name) => [name, transaction.objectStore(name)]));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('The write was interrupted.'));
    });
    ended.catch(() => {});
    this.#underWay.add(transaction);
    try {
      const [value] = await inTime(Promise.all([work(stores), ended]));
      return value;
    } catch (error) {
      // Without this, the requests that were made before the error would be committed.
      abort(transaction);
      // A request is told only that it was aborted. The transaction knows why.
      throw transaction.error ?? error;
    } finally {
      this.#underWay.delete(transaction);
    }
  }
}
