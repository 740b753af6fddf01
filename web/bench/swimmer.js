// The body that swims in the engine's tank: the last drawing that could.
import { fromDrawing, toDrawing } from './lattice.js';

export class Swimmer {
  /** @type {string[]} */
  drawing = [];
  job = '';
  /** The engine's name for that pair. */
  subject = '';

  /** @param {import('../hud/link.js').Link} link @param {() => void} onStart */
  constructor(link, onStart) {
    this.link = link;
    this.onStart = onStart;
  }

  /** Takes up whatever swims there now. */
  adopt() {
    const { drawing, job } = this.link.ask('swimmer');
    Object.assign(this, {
      drawing: toDrawing(fromDrawing(drawing)),
      job,
      subject: this.link.ask('bench').subject,
    });
  }

  /** Starts a trial, unless that one is under way. @param {string} job @param {string[]} drawing */
  try(job, drawing = this.drawing) {
    if (job === this.job && String(drawing) === String(this.drawing)) return;
    Object.assign(this, { job, drawing });
    this.restart();
  }

  restart() {
    this.link.game.send({ type: 'benchTrial', job: this.job, drawing: this.drawing });
    this.subject = this.link.ask('bench').subject;
    this.onStart();
  }
}
