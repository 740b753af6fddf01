// One scene's saves in IndexedDB. A save is a file, and perhaps a journal of what was played after it.
import { answerTo, Connection } from '../storage.js';
import { expired, headOf, isInLine } from './backups.js';

/** @typedef {import('./backups.js').Entry} Entry */
/** @typedef {import('./backups.js').Reason} Reason */
/** @typedef {import('./file.js').Bytes} Bytes */
/** @typedef {import('./replay.js').Build} Build */
/** @typedef {import('../storage.js').Stores} Stores */

/** @typedef {{ pages: string[], end: Pick<Entry, 'time' | 'preview'> }} Journal */

/**
 * What a new save does to earlier ones, by revision. It may give one another reason, or hold all that its
 * journal did (`folded`), or leave no use for it (`replaced`).
 * @typedef {Record<number, Reason | 'folded' | 'replaced'>} Fates
 */

/**
 * @typedef {object} Draft A save that is about to be stored.
 * @property {Bytes} file
 * @property {Omit<Entry, 'revision'>} entry
 * @property {number} follows The newest revision that its writer knows of.
 * @property {Fates} [fates]
 * @property {Journal} [journal]
 * @property {Build} [build]
 */

// Journals lie in the store where the first release put a closing page's save. A store of their own would
// take an upgrade, which would cut off any tab that still runs that release. The keys there are
// ['page', revision, index], ['end', revision] and ['build', id].
const JOURNALS = 'parting';

/** Another tab has saved since this one last did. */
export class StaleTab extends Error {}

/** @param {IDBValidKey[]} prefix */
const keysFrom = (...prefix) => IDBKeyRange.bound(prefix, [...prefix, []]);

/** @param {Stores} stores @returns {Promise<[Entry[], Entry[]]>} The entries, oldest first, and their journals' ends. */
function recordsIn(stores) {
  return Promise.all([answerTo(stores.entries.getAll()), answerTo(stores[JOURNALS].getAll(keysFrom('end')))]);
}

/** Newest first, each as its journal leaves it. @param {[Entry[], Entry[]]} records @returns {Entry[]} */
function joined([entries, ends]) {
  const endOf = (/** @type {Entry} */ entry) => ends.find(({ revision }) => revision === entry.revision);
  return entries.map((entry) => (entry.build ? { ...entry, ...endOf(entry) } : entry)).reverse();
}

/** @param {Stores} stores */
const entriesIn = (stores) => recordsIn(stores).then(joined);

/** @param {Entry[]} entries @param {number} follows @param {number | undefined} writer */
function checkFollows(entries, follows, writer) {
  const head = headOf(entries);
  if (head && head.revision > follows && (!writer || head.writer !== writer)) throw new StaleTab();
}

/** @param {Stores} stores @param {number} revision @param {Journal} journal @param {number} firstPage */
function putPages(stores, revision, { pages, end }, firstPage) {
  for (let i = firstPage; i < pages.length; i++) stores[JOURNALS].put(pages[i], ['page', revision, i]);
  if (pages.length > 0) stores[JOURNALS].put({ ...end, revision }, ['end', revision]);
}

/** @param {Entry} entry @param {Fates[number] | undefined} fate @returns {Entry[]} */
function meet(entry, fate) {
  if (fate === 'replaced') return [];
  return [fate === 'folded' ? { ...entry, build: undefined } : { ...entry, reason: fate ?? entry.reason }];
}

/** Drops the journals and builds that none of these saves needs. @param {Stores} stores @param {IDBValidKey[]} keys @param {Entry[]} entries */
function sweep(stores, keys, entries) {
  /** @type {unknown[]} */
  const needed = entries.flatMap(({ revision, build }) => (build ? [revision, build] : []));
  for (const key of keys) if (Array.isArray(key) && !needed.includes(key[1])) stores[JOURNALS].delete(key);
}

/**
 * It reads once and then only writes, because each answer waits for a frame, and journal pages wait for it all.
 * @param {Stores} stores @param {Draft} draft @param {boolean} isTight Whether storage is full.
 */
async function add(stores, { file, entry, follows, fates = {}, journal, build }, isTight) {
  const [[earlier, ends], keys] = await Promise.all([
    recordsIn(stores),
    answerTo(stores[JOURNALS].getAllKeys()),
  ]);
  if (isInLine(entry)) checkFollows(joined([earlier, ends]), follows, entry.writer);
  const added = { ...entry, revision: (earlier.at(-1)?.revision ?? 0) + 1, build: build?.id };
  const met = earlier.flatMap((old) => meet(old, fates[old.revision]));
  const gone = expired(joined([[...met, added], ends]), isTight).map(({ revision }) => revision);
  const kept = met.filter(({ revision }) => !gone.includes(revision));

  for (const { revision } of earlier) {
    const old = kept.find((other) => other.revision === revision);
    if (old && fates[revision]) stores.entries.put(old, revision);
    if (!old) for (const store of [stores.entries, stores.files]) store.delete(revision);
  }
  // Pages outlive their save if the site's data is cleared during play, so none counts as the new save's yet.
  sweep(stores, keys, [...kept, { ...added, revision: 0 }]);
  if (build && !keys.some((key) => Array.isArray(key) && key[1] === build.id)) {
    stores[JOURNALS].put(build, ['build', build.id]);
  }
  if (journal) putPages(stores, added.revision, journal, 0);
  stores.entries.put(added, added.revision);
  stores.files.put(file, added.revision);
  return added.revision;
}

/** Takes in the save that a closing page of the first release put aside. @param {Stores} stores */
async function adoptParting(stores) {
  const follows = headOf(await entriesIn(stores))?.revision ?? 0;
  const parting = await answerTo(stores[JOURNALS].get(follows));
  if (parting) await add(stores, { ...parting, fates: parting.relabel }, false);
  stores[JOURNALS].delete(IDBKeyRange.bound(0, Number.MAX_VALUE));
}

export class Database {
  #connection;

  /** @param {string} scene */
  constructor(scene) {
    this.scene = scene;
    // On itch.io every game shares one origin, and a game's path changes with each upload.
    this.name = `cellula.${scene}-slot`;
    this.#connection = new Connection(this.name, ['entries', 'files', JOURNALS]);
  }

  /** Newest first. */
  list() {
    return this.#connection.transact('readonly', entriesIn);
  }

  /** @param {number} revision @returns {Promise<{ file?: Bytes, pages: string[], build?: Build }>} */
  read(revision) {
    return this.#connection.transact('readonly', async (stores) => {
      const file = await answerTo(stores.files.get(revision));
      const id = (await answerTo(stores.entries.get(revision)))?.build;
      if (!id) return { file, pages: [] };
      const pages = await answerTo(stores[JOURNALS].getAll(keysFrom('page', revision)));
      return { file, pages, build: await answerTo(stores[JOURNALS].get(['build', id])) };
    });
  }

  /** Resolves with the new revision once it is on disk. Older autosaves make room for it. @param {Draft} draft */
  async write(draft) {
    const attempt = (/** @type {boolean} */ isTight) =>
      this.#connection.transact('readwrite', (stores) => add(stores, draft, isTight));
    try {
      return await attempt(false);
    } catch (error) {
      if (/** @type {Error} */ (error).name !== 'QuotaExceededError') throw error;
      return attempt(true);
    }
  }

  /**
   * Adds to the journal of a save that the caller wrote, and says whether that is still there. It waits for no
   * answer before it commits, so a page that is closing can do it too.
   * @param {Pick<Entry, 'revision' | 'reason' | 'writer'>} own @param {Journal} journal @param {number} firstPage
   */
  async extend(own, journal, firstPage) {
    const entries = await this.#connection.transact('readwrite', (stores) => {
      putPages(stores, own.revision, journal, firstPage);
      const listing = entriesIn(stores);
      stores.entries.transaction.commit();
      return listing;
    });
    if (isInLine(own)) checkFollows(entries, own.revision, own.writer);
    return entries.some(({ revision, build }) => revision === own.revision && build);
  }

  /** @param {number} revision @param {Reason} reason */
  relabel(revision, reason) {
    return this.#connection.transact('readwrite', async ({ entries }) => {
      const entry = await answerTo(entries.get(revision));
      if (entry) entries.put({ ...entry, reason }, revision);
    });
  }

  adoptParting() {
    return this.#connection.transact('readwrite', adoptParting);
  }

  close() {
    this.#connection.close();
  }
}
