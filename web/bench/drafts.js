// Drawings that are in no book yet. They outlive the page, and every scene sees the same ones.
import { answerTo, Connection } from '../storage.js';

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {number} changed When, in ms.
 * @property {string} scene In which it was last on the bench.
 * @property {string} name
 * @property {string} job
 * @property {string} [source] The design in that scene's book that it began as.
 * @property {import('./lattice.js').Cells} cells
 */

export class Drafts {
  /** @type {Map<string, Draft>} */
  #all = new Map();
  #connection;

  /** @param {boolean} isStored A scripted page stores nothing. */
  constructor(isStored) {
    this.#connection = isStored ? new Connection('cellula-bench', ['drafts']) : undefined;
  }

  /** Without storage they last as long as the page, and the game warns of that already. @template Value @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<Value>} ask */
  async #use(mode, ask) {
    return this.#connection?.transact(mode, ({ drafts }) => answerTo(ask(drafts))).catch(() => undefined);
  }

  async load() {
    /** @type {Draft[]} */
    const stored = (await this.#use('readonly', (store) => store.getAll())) ?? [];
    for (const draft of stored) if (!this.#all.has(draft.id)) this.#all.set(draft.id, draft);
  }

  /** The latest first. */
  list() {
    return [...this.#all.values()].sort((a, b) => b.changed - a.changed);
  }

  /** @param {Draft} draft */
  keep(draft) {
    this.#all.set(draft.id, draft);
    this.#use('readwrite', (store) => store.put(draft, draft.id));
  }

  /** @param {string} id */
  discard(id) {
    if (this.#all.delete(id)) this.#use('readwrite', (store) => store.delete(id));
  }
}
