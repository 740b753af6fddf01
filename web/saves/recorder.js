// Keeps one running game stored: a whole save now and then, and between those a journal, page by page.
import { isInLine } from './backups.js';
import { THIS_BUILD } from './replay.js';

/** @typedef {import('./backups.js').Entry} Entry */
/** @typedef {import('./file.js').Bytes} Bytes */
/** @typedef {Pick<Entry, 'time' | 'preview'>} Moment */

/** A capture of the game, and the pages since. @typedef {{ start: Moment, pages: string[], file?: Bytes }} Take */

/** How the next whole save is filed. @typedef {Pick<Entry, 'reason'> & Pick<import('./database.js').Draft, 'follows' | 'fates'>} Filing */

const CAPTURE_EVERY_MS = 30_000;

// A replay holds up the next start, so dear play is captured sooner. A larger game is dearer to capture too.
const LONGEST_REPLAY_MS = 3000;
const REPLAY_MS_PER_BYTE = 0.5e-3;

/** @param {import('../engine.js').Engine} game @returns {import('./file.js').Preview} */
export function previewOf(game) {
  const { scene, act, seconds, cells, totalCells } = game.status();
  return { scene, act, seconds, cells, totalCells };
}

export class Recorder {
  /** Tells its saves from those of other tabs. */
  writer = Math.random();
  /** When the game was last played, and how far it had got. @type {Moment} */
  #now;
  /** The `time` up to which the game is the slot's own. */
  sharedTime;

  /** The newest that has its file. @type {Take} */
  #take;
  /** @type {Take | undefined} */
  #capturing;
  #capturedAt = { ms: 0, steppingMs: 0 };
  /** @type {{ take: Take, revision: number, pageCount: number } | undefined} */
  #stored;
  /** Nothing is stored without one. @type {Filing | undefined} */
  #filing;
  /** @type {{ take: Take, done: Promise<void> } | undefined} */
  #writing;

  /**
   * @param {import('../engine.js').Engine} game @param {import('./database.js').Database} database
   * @param {{ file: Bytes, time: number }} [opened] What the game was loaded from, just now.
   */
  constructor(game, database, opened) {
    this.game = game;
    this.database = database;
    this.sharedTime = opened?.time ?? Date.now();
    this.#now = { time: this.sharedTime, preview: previewOf(game) };
    this.#take = { ...this.#startTake(), file: opened?.file ?? game.saveAtOnce() };
    game.startJournal();
  }

  /** Of its save in the database, if there is one yet. */
  get revision() {
    return this.#stored?.revision;
  }

  /** Whether the game has gone on from what the slot has of it. */
  isAhead() {
    this.#turnPage();
    return this.#now.time !== this.sharedTime;
  }

  /** From now on its saves are filed in another way, or not at all. @param {Filing} [filing] */
  fileAs(filing) {
    this.#filing = filing;
    this.#stored = this.#writing = undefined;
  }

  /** Resolves once all play so far is on disk. The journal's part of that starts before this returns. */
  async store() {
    const filing = this.#filing;
    if (!filing || !(this.isAhead() || isInLine(filing))) return;
    const take = this.#take;
    if (this.#stored?.take !== take) this.#writing ??= { take, done: this.#write(take, filing) };
    await Promise.all([this.#extend(), this.#writing?.done]);
    await this.#extend();
    // Its save has gone from under it, as when the site's data is cleared.
    if (this.#filing === filing && !this.#stored) await this.store();
  }

  isCaptureDue() {
    const longestReplayMs = Math.max(LONGEST_REPLAY_MS, REPLAY_MS_PER_BYTE * (this.#take.file?.length ?? 0));
    return (
      performance.now() - this.#capturedAt.ms > CAPTURE_EVERY_MS ||
      this.game.steppingMs - this.#capturedAt.steppingMs > longestReplayMs
    );
  }

  /** Makes a whole save for `store` to write, unless nothing has happened. The journal goes on meanwhile. */
  async capture() {
    if (!this.#filing || this.#capturing) return;
    this.#turnPage();
    if (this.#take.pages.length === 0) return;
    const take = this.#startTake();
    this.#capturing = take;
    try {
      take.file = await this.game.save();
      this.#take = take;
    } finally {
      this.#capturing = undefined;
    }
  }

  /** @returns {Take} */
  #startTake() {
    this.#capturedAt = { ms: performance.now(), steppingMs: this.game.steppingMs };
    return { start: this.#now, pages: [] };
  }

  #turnPage() {
    const page = this.game.takeJournal();
    if (!page) return;
    this.#now = { time: Math.max(Date.now(), this.#now.time + 1), preview: previewOf(this.game) };
    const takes = new Set([this.#stored?.take, this.#writing?.take, this.#take, this.#capturing]);
    for (const take of takes) take?.pages.push(page);
  }

  /** @param {Take} take @returns {import('./database.js').Journal} */
  #journalOf(take) {
    return { pages: [...take.pages], end: this.#now };
  }

  async #extend() {
    const [stored, filing] = [this.#stored, this.#filing];
    if (!stored || !filing || stored.pageCount === stored.take.pages.length) return;
    const journal = this.#journalOf(stored.take);
    const own = { revision: stored.revision, reason: filing.reason, writer: this.writer };
    const isThere = await this.database.extend(own, journal, stored.pageCount);
    if (!isThere && this.#stored === stored) this.#stored = undefined;
    stored.pageCount = journal.pages.length;
    if (isThere) this.#noteStored(filing, journal);
  }

  /** @param {Take} take @param {Filing} filing */
  async #write(take, filing) {
    const journal = this.#journalOf(take);
    const entry = { ...take.start, reason: filing.reason, writer: this.writer };
    const file = /** @type {Bytes} */ (take.file);
    try {
      const revision = await this.database.write({ ...filing, file, entry, journal, build: THIS_BUILD });
      if (this.#filing !== filing) return;
      // The slot keeps its earlier saves as backups. A game beside it keeps just one.
      Object.assign(filing, {
        follows: revision,
        fates: { [revision]: isInLine(filing) ? 'folded' : 'replaced' },
      });
      this.#stored = { take, revision, pageCount: journal.pages.length };
      this.#noteStored(filing, journal);
    } finally {
      if (this.#filing === filing) this.#writing = undefined;
    }
  }

  /** @param {Filing} filing @param {import('./database.js').Journal} journal */
  #noteStored(filing, { end }) {
    if (isInLine(filing)) this.sharedTime = Math.max(this.sharedTime, end.time);
  }
}
