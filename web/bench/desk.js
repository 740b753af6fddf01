// The design on the bench: its name, its job, where it came from, and its way into the book.
import { tryToAsk } from './body.js';
import { fromDrawing, toDrawing } from './lattice.js';
import { Sketch } from './sketch.js';

/** @typedef {import('./model.js').Page} Page */
/** @typedef {import('./drafts.js').Draft} Draft */

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @param {string[]} drawing */
const textOf = (drawing) => drawing.map((row) => row.trimEnd()).join('\n');

export class Desk {
  sketch = new Sketch();
  /** Of its draft; empty until something is on the bench. */
  id = '';
  name = '';
  job = 'ferry';
  /** The name of the design in the book that it began as. @type {string | undefined} */
  source;
  /** As of the last `readBook`. @type {import('./model.js').Book} */
  book = { budget: 0, designs: [], jobs: [] };

  /** @param {import('../hud/link.js').Link} link @param {import('./drafts.js').Drafts} drafts */
  constructor(link, drafts) {
    this.link = link;
    this.drafts = drafts;
  }

  readBook() {
    this.book = this.link.ask('designs');
    return this.book;
  }

  /** @param {string | undefined} name */
  pageOf(name) {
    return this.book.designs.find((page) => page.name === name);
  }

  /** Whether the book lacks this drawing. Trying a starter at another job is nothing to lose. */
  isUnsaved() {
    const page = this.pageOf(this.source);
    if (!page || textOf(page.drawing) !== textOf(toDrawing(this.sketch.cells))) return true;
    return !page.starter && (page.job !== this.job || page.name !== this.name.trim());
  }

  isDraft() {
    return this.drafts.list().some(({ id }) => id === this.id);
  }

  /** Call it after each change. Whatever takes this drawing's place, it stays among the drafts. */
  keepDraft() {
    const { id, name, job, source, sketch } = this;
    if (!id) return;
    if (sketch.cells.size === 0 || !this.isUnsaved()) return this.drafts.discard(id);
    this.drafts.keep({
      id,
      changed: Date.now(),
      scene: this.link.game.status().scene,
      name,
      job,
      source,
      cells: sketch.cells,
    });
  }

  /** @param {Draft} draft */
  takeDraft({ id, scene, name, job, source, cells }) {
    Object.assign(this, {
      id,
      name,
      job,
      source: scene === this.link.game.status().scene ? source : undefined,
    });
    this.sketch.reset(cells);
  }

  /** A starter is read-only, so it comes as a copy. @param {Page} page */
  takePage({ name, title, starter, job, drawing }) {
    Object.assign(this, {
      id: newId(),
      name: starter ? this.#freeName(`My ${title}`) : name,
      job,
      source: name,
    });
    this.sketch.reset(fromDrawing(drawing));
  }

  /** One from outside the book, which may have it already. @param {import('./model.js').Design} design */
  takeDesign({ name, job, drawing }) {
    const isSame = (/** @type {{ name: string, job: string }} */ other, /** @type {string[]} */ rows) =>
      other.name === name && other.job === job && textOf(rows) === textOf(drawing);
    const page = this.book.designs.find((other) => isSame(other, other.drawing));
    if (page) return this.takePage(page);
    const draft = this.drafts.list().find((other) => isSame(other, toDrawing(other.cells)));
    Object.assign(this, { id: draft?.id ?? newId(), name, job, source: undefined });
    this.sketch.reset(fromDrawing(drawing));
    this.keepDraft();
  }

  /** One that a script or a save has put in the tank. @param {{ drawing: string[], job: string }} swimmer */
  takeSwimmer({ drawing, job }) {
    const page = this.book.designs.find((other) => textOf(other.drawing) === textOf(drawing));
    if (page) this.takePage(page);
    else Object.assign(this, { id: newId(), name: this.#freeName('My body'), source: undefined });
    if (job !== 'race') this.job = job;
    this.sketch.reset(fromDrawing(drawing));
  }

  /** @param {string} wanted */
  #freeName(wanted) {
    let name = wanted;
    for (let copy = 2; this.pageOf(name); copy++) name = `${wanted} ${copy}`;
    return name;
  }

  /** Whether saving would change a design that is in the book, and so refit its organisms. */
  replacesSource() {
    return this.name.trim() === this.source && this.pageOf(this.source)?.starter === false;
  }

  /** Its code, or the sentence that says why it has none. @returns {{ code: string } | string} */
  writeCode() {
    const design = { name: this.name.trim(), job: this.job, drawing: toDrawing(this.sketch.cells) };
    return tryToAsk(this.link.game, 'writeCode', design);
  }

  /** Under a new name it is a new design, and takes no other's place. @returns {import('../engine.js').Result} */
  save() {
    const [name, written] = [this.name.trim(), this.writeCode()];
    if (typeof written === 'string') return { ok: false, reason: written };
    const result = this.link.game.send(
      this.replacesSource()
        ? { type: 'design', name, job: this.job, drawing: toDrawing(this.sketch.cells) }
        : { type: 'importDesign', code: written.code },
    );
    if (!result.ok) return result;
    Object.assign(this, { name, source: name });
    this.readBook();
    this.keepDraft();
    return result;
  }
}
