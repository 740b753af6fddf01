// A scene's slot, as one tab sees it: whose game it holds, and what replaces what. It touches no DOM.
import { headOf, isInLine } from './backups.js';
import { StaleTab } from './database.js';
import { SlotLock } from './lock.js';
import { Recorder } from './recorder.js';
import { readSave } from './replay.js';

/** @typedef {import('./backups.js').Entry} Entry */
/** @typedef {import('./database.js').Fates} Fates */

/**
 * `saving`: the running game is the slot's. `elsewhere`: another tab's is. `apart`: the running game came from
 * a link. Those two are stored beside the slot's. `failing`: the last write failed. `blocked`: there is no storage.
 * @typedef {{ kind: 'saving' | 'elsewhere' | 'apart' | 'blocked' } | { kind: 'failing', why: string }} Status
 */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange The status, or what is stored, may be different.
 * @property {(why: string, opened?: Entry) => void} onUnreadable Why the newest save did not open, and which did.
 * @property {(why: string) => void} onLapse Why the last moments before a save's end could not be replayed.
 * @property {(other: Entry) => void} onParted A game has parted from the running one, and the player must choose.
 */

const RETRY_MS = 2500;

/** @param {unknown} error */
function explain(error) {
  const { name, message } = /** @type {Error} */ (error);
  return name === 'QuotaExceededError' ? 'The browser’s storage is full.' : message || String(error);
}

/**
 * The next save starts as a copy of the one that was opened, and copies would only push the real backups out.
 * @param {Entry} entry @param {{ replayed?: boolean, lapse?: string }} save @returns {Fates[number]}
 */
function fateOfOpened({ reason }, { replayed, lapse }) {
  if (lapse) return 'unreadable';
  if (reason === 'autosave' && replayed) return 'folded';
  return reason === 'autosave' || reason === 'link' ? 'replaced' : reason;
}

export class Slot {
  /** @type {'saving' | 'elsewhere' | 'apart'} */
  #role = 'apart';
  /** There is none until the running game is known. @type {Recorder | undefined} */
  #recorder;
  /** @type {{ storing?: string, capturing?: string }} */
  #faults = {};
  #failedAt = Number.NEGATIVE_INFINITY;
  #isBlocked = false;
  #isAsking = false;
  #lock;

  /**
   * @param {import('../engine.js').Engine} game @param {import('./database.js').Database} database
   * @param {Listener} listener
   * @param {(work: () => Promise<void>) => Promise<void>} inTurn Runs work after all else that changes the game.
   */
  constructor(game, database, listener, inTurn) {
    this.game = game;
    this.database = database;
    this.scene = database.scene;
    this.listener = listener;
    this.inTurn = inTurn;
    this.#lock = new SlotLock(database.name, () => inTurn(() => this.#handOver()));
  }

  /** @returns {Status} */
  get status() {
    const why = this.#faults.storing ?? this.#faults.capturing;
    if (this.#isBlocked) return { kind: 'blocked' };
    return why ? { kind: 'failing', why } : { kind: this.#role };
  }

  /** Of the running game's save. */
  get revision() {
    return this.#recorder?.revision;
  }

  get writer() {
    return this.#recorder?.writer;
  }

  isOwner() {
    return this.#role === 'saving';
  }

  isFailing() {
    return this.status.kind === 'failing' || this.#isBlocked;
  }

  /** Whether the running game holds play that the slot does not, and will not soon. */
  isUnsaved() {
    return this.status.kind !== 'saving' && Boolean(this.#recorder?.isAhead());
  }

  /** Opens the newest good save. With none, the running game becomes the slot's. @param {AbortSignal} signal */
  async resume(signal) {
    const held = await this.#lock.claim('if-free');
    const entries = await this.#list(held);
    const fates = await this.#openNewest(entries?.filter(isInLine) ?? [], signal);
    await (held && entries ? this.#own(entries, fates) : this.#standBy('elsewhere'));
  }

  /**
   * For a game that a link started. It takes the slot only if that is empty.
   * @param {unknown} writer What this page wrote its saves as, before it was reloaded. @param {AbortSignal} signal
   */
  async resumeLink(writer, signal) {
    const held = await this.#lock.claim('if-free');
    const entries = await this.#list(held);
    const before = entries?.filter((entry) => entry.reason === 'link' && entry.writer === writer) ?? [];
    const fates = await this.#openNewest(before, signal);
    if (held && entries?.length === 0) return this.#own(entries, {});
    return this.#standBy('apart', fates);
  }

  /** For a game that a script started. */
  startApart() {
    this.#record();
    return this.#standBy('apart');
  }

  /** Makes the running game the slot's, and keeps what was there as a backup. @param {import('./backups.js').Reason} reason */
  async adopt(reason) {
    const own = this.revision;
    this.#record();
    await this.#lock.claim('take-over');
    const entries = await this.#list(true);
    if (!entries) return this.#standBy('elsewhere');
    const replaced = [headOf(entries)?.revision, own].filter((revision) => revision !== undefined);
    return this.#own(entries, Object.fromEntries(replaced.map((revision) => [revision, reason])));
  }

  /** Takes the slot from the tab that has it. */
  takeOver() {
    return this.inTurn(() => this.#take('take-over'));
  }

  /** Takes the slot if the tab that had it has gone, or storage has come back. */
  async takeIfFree() {
    if (this.#role !== 'elsewhere' || this.#isAsking) return;
    this.#isAsking = true;
    await this.inTurn(() => this.#take('if-surely-free')).finally(() => {
      this.#isAsking = false;
    });
  }

  /** To call every second. */
  async beat() {
    if (performance.now() - this.#failedAt < RETRY_MS) return;
    await Promise.all([this.store(), this.#recorder?.isCaptureDue() && this.save()]);
  }

  /** Brings the journal on disk up to date. A page that is closing can do this much. */
  async store() {
    const recorder = this.#recorder;
    try {
      await recorder?.store();
      this.#faults.storing = undefined;
      if (recorder?.revision) this.#isBlocked = false;
    } catch (error) {
      if (recorder !== this.#recorder) return;
      if (error instanceof StaleTab) return this.#standBy('elsewhere');
      this.#faults.storing = explain(error);
      this.#failedAt = performance.now();
    }
    this.listener.onChange();
  }

  /** Stores a whole save, which opens with no replay. */
  async save() {
    this.#faults.capturing = await this.#recorder?.capture().then(() => undefined, explain);
    await this.store();
  }

  /** A browser may keep a closed page frozen for its Back button, so it lets go of all that the next page needs. */
  close() {
    if (this.isOwner()) this.#role = 'elsewhere';
    this.#recorder?.fileAs();
    this.#lock.release();
    this.database.close();
  }

  /** After `close`, when Back has thawed the page. */
  async reopen() {
    if (this.#role === 'elsewhere') await this.#take('if-free');
    if (!this.isOwner()) await this.#standBy(this.#role === 'apart' ? 'apart' : 'elsewhere');
  }

  /** The running game is of another scene now. */
  leave() {
    this.#recorder?.fileAs();
    this.#recorder = undefined;
    this.#role = 'apart';
    this.#lock.release();
  }

  /** @param {{ file: import('./file.js').Bytes, time: number }} [opened] */
  #record(opened) {
    this.#recorder?.fileAs();
    this.#recorder = new Recorder(this.game, this.database, opened);
  }

  /** Undefined without storage. @param {boolean} isHeld */
  async #list(isHeld) {
    // It stays where it is, for another time, if there is no room to adopt it.
    if (isHeld) await this.database.adoptParting().catch(() => {});
    const entries = await this.database.list().catch(() => undefined);
    this.#isBlocked = !entries;
    return entries;
  }

  /** @param {Entry[]} entries @param {Fates} fates */
  async #own(entries, fates) {
    this.#role = 'saving';
    this.#recorder?.fileAs({ reason: 'autosave', follows: headOf(entries)?.revision ?? 0, fates });
    await this.store();
    const other = (await this.database.list().catch(() => [])).find(({ reason }) => reason === 'parted');
    if (other) this.listener.onParted(other);
  }

  /** @param {'elsewhere' | 'apart'} role @param {Fates} [fates] @returns {Promise<void>} */
  #standBy(role, fates) {
    this.#role = role;
    this.#lock.release();
    this.#recorder?.fileAs({ reason: role === 'apart' ? 'link' : 'parted', follows: 0, fates });
    // Time that passed here would part this game from the one in the other tab.
    if (role === 'elsewhere' && !this.#isBlocked) this.game.send({ type: 'pause', on: true });
    return this.store();
  }

  async #handOver() {
    await this.store();
    if (this.isOwner()) await this.#standBy('elsewhere');
    this.#lock.release();
  }

  /** @param {Parameters<SlotLock['claim']>[0]} how */
  async #take(how) {
    const recorder = this.#recorder;
    if (!recorder || this.#role !== 'elsewhere' || !(await this.#lock.claim(how))) return;
    const entries = await this.#list(true);
    if (!entries) return this.#lock.release();
    const head = headOf(entries);
    const hasMovedOn = head && head.writer !== recorder.writer && head.time !== recorder.sharedTime;
    if (hasMovedOn && !recorder.isAhead()) {
      const fates = await this.#openNewest(entries.filter(isInLine));
      this.game.send({ type: 'pause', on: true });
      return this.#own(entries, fates);
    }
    // The game in front of the player goes on. If the slot's has gone another way, they are asked.
    const own = entries.filter(({ writer }) => writer === recorder.writer);
    /** @type {Fates} */
    const fates = Object.fromEntries(
      own.filter((entry) => !isInLine(entry)).map(({ revision }) => [revision, 'replaced']),
    );
    if (head) fates[head.revision] = hasMovedOn ? 'parted' : 'folded';
    return this.#own(entries, fates);
  }

  /**
   * Loads the first that opens, and starts to record the running game either way.
   * @param {Entry[]} entries @param {AbortSignal} [signal] @returns {Promise<Fates>} What the next save does to them.
   */
  async #openNewest(entries, signal) {
    /** @type {Fates} */
    const fates = {};
    let why = '';
    for (const entry of entries.filter(({ reason }) => reason !== 'unreadable')) {
      const save = await readSave(this.database, entry.revision, signal);
      const result = save.ok ? await this.game.load(save.file) : save;
      if (save.ok && result.ok) {
        this.#record({ file: save.file, time: entry.time });
        if (why) this.listener.onUnreadable(why, entry);
        if (save.lapse) this.listener.onLapse(save.lapse);
        return { ...fates, [entry.revision]: fateOfOpened(entry, save) };
      }
      const reason = result.ok ? '' : result.reason;
      // A tab that is older than the newest upload must not bury that one's game: it is offered at each start.
      fates[entry.revision] = !why && reason.includes('newer version') ? 'parted' : 'unreadable';
      why ||= reason;
    }
    this.#record();
    if (why) this.listener.onUnreadable(why);
    return fates;
  }
}
