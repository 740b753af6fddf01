// The slot's saves in IndexedDB. Each change is one transaction, so it happens whole or not at all, even if
// the tab is killed.
import { expired, headOf } from './backups.js';

/** @typedef {import('./backups.js').Entry} Entry */
/** @typedef {import('./backups.js').Reason} Reason */
/** @typedef {import('./file.js').Bytes} Bytes */
/** @typedef {Record<'entries' | 'files' | 'parting', IDBObjectStore>} Stores */

/**
 * @typedef {object} Draft A save that is about to be stored.
 * @property {Bytes} file
 * @property {Omit<Entry, 'revision'>} entry
 * @property {number} follows The head that the game was resumed from, or last saved as.
 * @property {Record<number, Reason>} relabel New reasons for earlier saves, by revision.
 */

// On itch.io every game shares one origin, and a game's path changes with each upload.
export const SLOT_NAME = 'cellula.story-slot';
const STORES = ['entries', 'files', 'parting'];
const OPEN_TIMEOUT_MS = 10_000;

/** Another tab has saved since this one last did. */
export class StaleTab extends Error {}

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(SLOT_NAME, 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    answerTo(request).then(resolve, reject);
    setTimeout(() => reject(new Error('The browser’s storage does not answer.')), OPEN_TIMEOUT_MS);
  });
}

/** @param {Stores} stores @returns {Promise<Entry[]>} Newest first. */
async function entriesIn(stores) {
  return (await answerTo(stores.entries.getAll())).reverse();
}

/** @param {Stores} stores @param {Entry[]} earlier @param {Draft} draft */
function append(stores, earlier, { file, entry, relabel }) {
  const added = { ...entry, revision: (earlier[0]?.revision ?? 0) + 1 };
  const relabelled = earlier.map((old) => ({ ...old, reason: relabel[old.revision] ?? old.reason }));
  for (const old of relabelled) if (relabel[old.revision]) stores.entries.put(old, old.revision);
  stores.files.put(file, added.revision);
  stores.entries.put(added, added.revision);
  for (const { revision } of expired([added, ...relabelled])) {
    stores.entries.delete(revision);
    stores.files.delete(revision);
  }
  return added.revision;
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {Set<() => void>} */
  #underWay = new Set();

  /** Newest first. */
  list() {
    return this.#transact('readonly', entriesIn);
  }

  /** @param {number} revision @returns {Promise<Bytes | undefined>} */
  read(revision) {
    return this.#transact('readonly', (stores) => answerTo(stores.files.get(revision)));
  }

  /** Resolves with the new revision once it is on disk. @param {Draft} draft */
  write(draft) {
    return this.#transact('readwrite', async (stores) => {
      const entries = await entriesIn(stores);
      if (draft.entry.reason === 'other-tab') return append(stores, entries, draft);
      if (headOf(entries) > draft.follows) throw new StaleTab();
      stores.parting.clear();
      return append(stores, entries, draft);
    });
  }

  /**
   * For a page that is closing, and will not be there to hear any answer. The draft is only put aside, and
   * `adoptParting` checks its revision later.
   * @param {Draft} draft
   */
  leaveParting(draft) {
    const transaction = this.#connection?.transaction('parting', 'readwrite');
    transaction?.objectStore('parting').put(draft, draft.follows);
    transaction?.commit();
  }

  adoptParting() {
    return this.#transact('readwrite', async (stores) => {
      const entries = await entriesIn(stores);
      const draft = await answerTo(stores.parting.get(headOf(entries)));
      if (draft) append(stores, entries, draft);
      stores.parting.clear();
    });
  }

  /** Gives up the changes that are under way, which a frozen page would never end. The next call reconnects. */
  close() {
    for (const abort of this.#underWay) abort();
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** Keeps a save, but never resumes from it. @param {number} revision */
  setAside(revision) {
    return this.#transact('readwrite', async ({ entries }) => {
      const entry = await answerTo(entries.get(revision));
      if (entry) entries.put({ ...entry, reason: 'unreadable' }, revision);
    });
  }

  /** @template Value @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<Value>} work */
  async #transact(mode, work) {
    if (!this.#connection) {
      this.#connection = await connect();
      // The browser closes it when the site's data is cleared.
      this.#connection.onclose = this.#connection.onversionchange = () => this.close();
    }
    const transaction = this.#connection.transaction(STORES, mode, { durability: 'strict' });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('The write was interrupted.'));
    });
    function abort() {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
    }
    const worked = work(/** @type {Stores} */ (stores));
    // Without this, the requests that were made before the error would be committed.
    worked.catch(abort);
    this.#underWay.add(abort);
    const [value] = await Promise.all([worked, ended]).finally(() => this.#underWay.delete(abort));
    return value;
  }
}
