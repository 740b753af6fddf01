// The story's one slot: when the running game is written to it, and what replaces what. It touches no DOM.
import { headOf, isInLine } from './backups.js';
import { StaleTab } from './database.js';
import { refuse } from './refusal.js';

/** @typedef {import('../engine.js').Result} Result */
/** @typedef {import('./backups.js').Reason} Reason */
/** @typedef {import('./file.js').Bytes} Bytes */

/**
 * `saving`: the running game is the slot's, and its last write (if `savedAt` says there was one) succeeded.
 * `failing`: it is, and that write failed. `blocked`: there is no storage. `elsewhere`: another tab has the
 * slot. `apart`: the running game is not the slot's.
 * @typedef {{ kind: 'saving', savedAt?: number } | { kind: 'failing', why: string }
 *   | { kind: 'blocked' | 'elsewhere' | 'apart' }} Status
 */

/** @param {Bytes} a @param {Bytes | undefined} b */
function isSame(a, b) {
  return a.length === b?.length && a.every((byte, i) => byte === b[i]);
}

/** @param {unknown} error */
function explain(error) {
  const { name, message } = /** @type {Error} */ (error);
  return name === 'QuotaExceededError' ? 'The browser’s storage is full.' : message || String(error);
}

export class Slot {
  /** @type {Status} */
  status = { kind: 'apart' };
  /** @type {(status: Status) => void} */
  onChange = () => {};
  /** Hears why the newest save did not open, and which did. @type {(why: string, opened?: import('./backups.js').Entry) => void} */
  onUnreadable = () => {};

  #head = 0;
  /** The save that the running game was last resumed from or stored as. @type {{ revision: number, file?: Bytes } | undefined} */
  last;
  /** @type {Record<number, Reason>} */
  #relabel = {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import('../engine.js').Engine} game
   * @param {import('./database.js').Database} database
   * @param {import('./lock.js').SlotLock} lock
   * @param {boolean} isScripted Whether a script drives the page, which then never writes the slot.
   */
  constructor(game, database, lock, isScripted) {
    this.isScripted = isScripted;
    this.game = game;
    this.database = database;
    this.lock = lock;
  }

  /** Opens the newest good save. With none, the running game becomes the story. */
  resume() {
    return this.#inTurn(() => this.#resume(false));
  }

  /** After `close`, when Back has thawed the page. Its game goes on, unless the story has since been saved. */
  reopen() {
    return this.#inTurn(async () => {
      const known = this.#head;
      await this.#claim(false);
      if (this.#head === known) this.onChange(this.status);
      else await this.#resume(false);
    });
  }

  /** Takes the slot from another tab, and opens its story. What was played here is kept as a backup. */
  takeOver() {
    return this.#inTurn(async () => {
      const file = await this.game.save();
      if (this.status.kind === 'elsewhere' && !isSame(file, this.last?.file)) {
        await this.database.write(this.#draft(file, 'other-tab')).catch(() => {});
      }
      await this.#resume(true);
    });
  }

  /** Makes the running game the story only if there is none yet. */
  adoptIfEmpty() {
    return this.#inTurn(async () => {
      if ((await this.#claim(false))?.length === 0 && this.status.kind === 'saving') return;
      if (this.status.kind !== 'blocked') this.part();
    });
  }

  save() {
    return this.#inTurn(() => this.#save());
  }

  /** From now on the running game is not the slot's. */
  part() {
    this.last = undefined;
    this.#leave('apart');
  }

  /**
   * For a page that is closing, where nothing asynchronous would finish. A browser may keep that page frozen
   * for its Back button, so it lets go of all that the next page needs.
   * @param {boolean} mayBeSaved
   */
  close(mayBeSaved) {
    try {
      if (mayBeSaved && this.#isWriting()) {
        this.database.leaveParting(this.#draft(this.game.saveAtOnce(), 'autosave'));
      }
    } finally {
      this.status = { kind: 'apart' };
      this.database.close();
      this.lock.release();
    }
  }

  /**
   * Backs the story up, and then lets `change` replace the running game. A story takes the slot, and any other
   * kind of game leaves it as it is.
   * @param {Reason} reason @param {() => Result | Promise<Result>} change @returns {Promise<Result>}
   */
  replace(reason, change) {
    return this.#inTurn(async () => {
      const wasWarned = this.status.kind !== 'saving';
      await this.#save();
      if (!wasWarned && this.status.kind === 'failing') {
        return refuse(
          `The running game could not be backed up. ${this.status.why} Export it, and try again.`,
        );
      }
      const result = await change();
      if (!result.ok) return result;
      if (this.isScripted || !this.#isStory()) {
        this.part();
      } else if (this.#isWriting() || (await this.#claim(true))) {
        this.#relabel[this.#head] ??= reason;
        await this.#save();
      }
      return result;
    });
  }

  /** @template Value @param {() => Promise<Value>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Status} status */
  #become(status) {
    this.status = status;
    this.onChange(status);
  }

  /** @param {'blocked' | 'elsewhere' | 'apart'} kind */
  #leave(kind) {
    this.lock.release();
    this.#become({ kind });
  }

  #isStory() {
    return this.game.status().scene === 'story';
  }

  #isWriting() {
    return (this.status.kind === 'saving' || this.status.kind === 'failing') && this.#isStory();
  }

  /** Tries for the lock, and lists the saves either way. Undefined without storage. @param {boolean} takeOver */
  async #claim(takeOver) {
    const held = await this.lock.claim(takeOver, () => this.#inTurn(() => this.#handOver()));
    try {
      // It stays where it is, for another time, if there is no room to adopt it.
      if (held) await this.database.adoptParting().catch(() => {});
      const entries = await this.database.list();
      this.#head = headOf(entries);
      this.#relabel = {};
      this.last = undefined;
      this.status = { kind: held ? 'saving' : 'elsewhere' };
      return entries;
    } catch {
      this.#leave('blocked');
      return undefined;
    }
  }

  async #handOver() {
    await this.#save();
    this.#leave(this.status.kind === 'apart' ? 'apart' : 'elsewhere');
  }

  /** @param {boolean} takeOver */
  async #resume(takeOver) {
    const entries = (await this.#claim(takeOver)) ?? [];
    const { kind } = this.status;
    // Until a save has opened, the running game must not be written over it.
    if (kind === 'saving') this.status = { kind: 'apart' };
    const opened = await this.#openNewest(entries.filter(isInLine));
    if (kind === 'saving') this.status = { kind, savedAt: opened?.time };
    this.onChange(this.status);
  }

  /** @param {import('./backups.js').Entry[]} entries */
  async #openNewest(entries) {
    let why = '';
    for (const entry of entries.filter(({ reason }) => reason !== 'unreadable')) {
      const { revision } = entry;
      const file = await this.database.read(revision).catch(() => undefined);
      this.last = { revision, file };
      const result = file ? await this.game.load(file) : refuse('The browser could not read it.');
      if (result.ok) {
        if (why) this.onUnreadable(why, entry);
        return entry;
      }
      why ||= result.reason;
      this.#relabel[revision] = 'unreadable';
      this.last = undefined;
    }
    if (why) this.onUnreadable(why);
    return undefined;
  }

  /** @param {Bytes} file @param {Reason} reason @returns {import('./database.js').Draft} */
  #draft(file, reason) {
    const checked = this.game.preview(file);
    if (!checked.ok) throw new Error(checked.reason);
    const entry = { time: Date.now(), reason, preview: checked.preview };
    return { file, entry, follows: this.#head, relabel: this.#relabel };
  }

  async #save() {
    if (!this.#isWriting()) return;
    try {
      const file = await this.game.save();
      if (!this.#isWriting()) return;
      // Copies of a paused game would only push the real backups out.
      const isStored =
        isSame(file, this.last?.file) && headOf(await this.database.list()) === this.last?.revision;
      if (!isStored) {
        this.#head = await this.database.write(this.#draft(file, 'autosave'));
        this.last = { revision: this.#head, file };
      }
      this.#relabel = {};
      this.#become({ kind: 'saving', savedAt: Date.now() });
    } catch (error) {
      if (error instanceof StaleTab) this.#leave('elsewhere');
      else this.#become({ kind: 'failing', why: explain(error) });
    }
  }
}
