// The one wrapper around the wasm. It touches no DOM, so the page and node run the same binary the same way.

import { toCode } from './saves/code.js';
import { applySave, checkSave, inflateSave, writeSave, writeSaveAtOnce } from './saves/file.js';
import { LADDER, RUNGS } from './shell/quality.js';

/** @typedef {{ ok: true } | { ok: false, reason: string }} Result */
/** @typedef {Record<string, unknown>} Fields */
/** @typedef {(options: object) => Promise<any>} CreateModule */

const LONGEST_RUN_SECONDS = 1e7;

/** The fields that take true and false. Anywhere else, those are a mistake. */
const FLAGS = ['keepBook', 'on', 'touch'];

/** The field that takes a list of rows, which C reads as lines of one text. */
const ROWS = 'drawing';

/** A lone surrogate or a NUL would not survive the trip into C, and the text must arrive as it was typed. */
const UNSENDABLE_TEXT = /[\0\p{Surrogate}]/u;

/** @param {unknown} value @returns {value is [number, number][]} */
function isPointList(value) {
  if (!Array.isArray(value)) return false;
  return Array.from(value).every(
    (point) => point?.length === 2 && typeof point[0] === 'number' && typeof point[1] === 'number',
  );
}

/** @param {unknown} value @returns {value is string[]} */
const isTextList = (value) => Array.isArray(value) && value.every((row) => typeof row === 'string');

/** @param {string} name @param {unknown} value @param {number} most */
function checkDuration(name, value, most) {
  if (typeof value !== 'number' || !(value >= 0 && value <= most)) {
    throw new RangeError(`${name} must be a number from 0 to ${most}, not ${String(value)}.`);
  }
}

/** A quality may go by the name that the settings give it. @param {Fields} command */
function withQualityLevel(command) {
  if (command?.type !== 'quality' || !Object.hasOwn(RUNGS, String(command.value))) return command;
  return { ...command, value: LADDER[RUNGS[String(command.value)] ?? 0].effects };
}

/** One game, in a wasm instance of its own. docs/harness.md describes the interface. */
export class Engine {
  /** Loads take effect in the order of their calls. @type {Promise<unknown>} */
  #lastLoad = Promise.resolve();

  /** How long stepping has taken in all, which is about what replaying it would take. */
  steppingMs = 0;

  /** @param {any} wasm Emscripten's module object. */
  constructor(wasm) {
    this.wasm = wasm;
  }

  /**
   * @param {CreateModule} createModule Emscripten's glue.
   * @param {WebAssembly.Module} compiled
   * @param {Fields} options The scene, seed and count. Bad ones reject.
   */
  static async start(createModule, compiled, options = {}) {
    const wasm = await new Promise((resolve, reject) => {
      createModule({
        /** @param {WebAssembly.Imports} imports @param {Function} receive */
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
          return {};
        },
      }).then(resolve, reject);
    });
    const engine = new Engine(wasm);
    const result = engine.restart(options);
    if (!result.ok) throw new Error(result.reason);
    return engine;
  }

  /** Starts another scene in place of this one. @param {Fields} options @returns {Result} */
  restart(options = {}) {
    return this.#request(options, this.wasm._cellula_start);
  }

  /** @param {Fields} command @returns {Result} */
  send(command) {
    return this.#request(withQualityLevel(command), this.wasm._cellula_send);
  }

  /** @param {string} type @param {Fields} [about] What some questions need to be told. @returns {any} */
  ask(type, about) {
    this.#write({ ...about, type });
    const answer = JSON.parse(this.wasm.UTF8ToString(this.wasm._cellula_ask()));
    if (answer.refusal) throw new Error(answer.refusal);
    return answer;
  }

  /** @param {number} seconds */
  run(seconds) {
    checkDuration('seconds', seconds, LONGEST_RUN_SECONDS);
    this.#step(() => this.wasm._cellula_run(seconds));
  }

  /** @param {number} ms */
  frame(ms) {
    checkDuration('ms', ms, LONGEST_RUN_SECONDS * 1000);
    this.#step(() => this.wasm._cellula_frame(ms));
  }

  /** Page only: a frame in real time. @param {number} ms @param {number} spentMs What the last one took. */
  pacedFrame(ms, spentMs) {
    this.#step(() => this.wasm._cellula_paced_frame(ms, spentMs));
  }

  status() {
    return this.ask('status');
  }

  /** @returns {string} */
  hash() {
    return this.ask('hash').hash;
  }

  cells() {
    const { wasm } = this;
    /** @type {number} */
    const count = wasm._cellula_cell_count();
    const block = wasm._malloc(17 * count + 1);
    const [id, x, y, r, kind] = [0, 1, 2, 3, 4].map((column) => block + 4 * count * column);
    wasm._cellula_copy_cells(id, x, y, r, kind);
    /** @type {ArrayBuffer} */
    const memory = wasm.HEAPU8.buffer;
    const cells = {
      count,
      id: new Uint32Array(memory, id, count).slice(),
      x: new Float32Array(memory, x, count).slice(),
      y: new Float32Array(memory, y, count).slice(),
      r: new Float32Array(memory, r, count).slice(),
      kind: new Uint8Array(memory, kind, count).slice(),
    };
    wasm._free(block);
    return cells;
  }

  /** The bytes of a save file, of the game as it is at this call. Rejects if it could not be loaded again. */
  save() {
    return writeSave(this.wasm);
  }

  /** The same save, uncompressed, for a caller that cannot wait. */
  saveAtOnce() {
    return writeSaveAtOnce(this.wasm);
  }

  /** The same save as a text code. */
  async saveText() {
    return toCode(await this.save(), this.saveLimit());
  }

  /** The most bytes, or letters, that `load` takes. @returns {number} */
  saveLimit() {
    return this.wasm._cellula_save_limit();
  }

  /**
   * What a save holds, without loading it.
   * @param {unknown} input A file's bytes, or a code.
   * @returns {{ ok: true, preview: import('./saves/file.js').Preview } | { ok: false, reason: string }}
   */
  preview(input) {
    const checked = checkSave(this.wasm, input);
    return checked.ok ? { ok: true, preview: checked.preview } : checked;
  }

  /** @param {unknown} input A file's bytes, or a code. @returns {Promise<Result>} */
  async load(input) {
    const checked = checkSave(this.wasm, input);
    if (!checked.ok) return checked;
    const loading = this.#lastLoad.then(async () => {
      const inflated = await inflateSave(this.wasm, checked);
      return inflated.ok ? applySave(this.wasm, inflated.bytes) : inflated;
    });
    this.#lastLoad = loading.catch(() => {});
    return loading;
  }

  /** Notes all that happens to this game from now on. A game that is loaded or started has no journal. */
  startJournal() {
    this.wasm._cellula_journal_open_page();
  }

  /** The page that has been noted since the last was taken, if there is any news. @returns {string | undefined} */
  takeJournal() {
    const page = this.wasm.UTF8ToString(this.wasm._cellula_journal_close_page());
    if (page) this.startJournal();
    return page || undefined;
  }

  /** Plays a page of a journal that this same build wrote. @param {string} page */
  replay(page) {
    for (const { seconds, command } of JSON.parse(page)) {
      this.run(seconds);
      if (command) this.send(command);
    }
  }

  /** The size of the wasm memory, which never shrinks. @returns {number} */
  memoryBytes() {
    return this.wasm.HEAPU8.length;
  }

  /** The atlas of species, whose tiles are square. @returns {{ png: Uint8Array<ArrayBuffer>, columns: number }} */
  atlas() {
    const { wasm } = this;
    const start = wasm._cellula_atlas();
    const png = wasm.HEAPU8.slice(start, start + wasm._cellula_atlas_bytes());
    return { png, columns: wasm._cellula_atlas_columns() };
  }

  /** Page only: creates the WebGL2 context on `#canvas`, and says whether it could. */
  startDrawing() {
    return Boolean(this.wasm._cellula_start_drawing());
  }

  /** Page only. */
  draw() {
    this.wasm._cellula_draw();
  }

  /** Page only. @param {boolean} alive Whether the WebGL context was restored or lost. */
  contextChanged(alive) {
    if (alive) this.wasm._cellula_context_restored();
    else this.wasm._cellula_context_lost();
  }

  /** @param {() => void} call */
  #step(call) {
    const started = performance.now();
    call();
    this.steppingMs += performance.now() - started;
  }

  /** @param {Fields} fields @param {() => number} call @returns {Result} */
  #request(fields, call) {
    if (typeof fields !== 'object' || fields === null)
      return { ok: false, reason: 'An object was expected.' };
    this.#write(fields);
    const refusal = call();
    return refusal ? { ok: false, reason: this.wasm.UTF8ToString(refusal) } : { ok: true };
  }

  /** @param {Fields} fields */
  #write(fields) {
    const { wasm } = this;
    wasm._cellula_begin();
    for (const [name, given] of Object.entries(fields)) {
      if (given === undefined) continue;
      const value = name === ROWS && isTextList(given) ? given.join('\n') : given;
      const key = wasm.stringToNewUTF8(name);
      if (typeof value === 'number' || (typeof value === 'boolean' && FLAGS.includes(name))) {
        wasm._cellula_number(key, Number(value));
      } else if (typeof value === 'string' && !UNSENDABLE_TEXT.test(value)) {
        const text = wasm.stringToNewUTF8(value);
        wasm._cellula_text(key, text);
        wasm._free(text);
      } else if (isPointList(value)) {
        wasm._cellula_points(key);
        for (const point of value) wasm._cellula_point(point[0], point[1]);
      } else {
        wasm._cellula_other(key);
      }
      wasm._free(key);
    }
  }
}
