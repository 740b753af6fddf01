// Keeps the running game in the slot of its scene, and goes with it when another takes its place.
import { headOf } from './backups.js';
import { Database } from './database.js';
import { refuse } from './refusal.js';
import { Slot } from './slot.js';

/** @typedef {import('../engine.js').Result} Result */

/** Each has a slot of its own. */
export const SAVED_SCENES = ['story', 'sandbox', 'tank', 'aquarium'];

export class Keeper {
  /** The running scene's, if it has one. @type {Slot | undefined} */
  slot;
  #databases = new Map(SAVED_SCENES.map((scene) => [scene, new Database(scene)]));
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import('../engine.js').Engine} game @param {import('./slot.js').Listener} listener
   * @param {boolean} isScripted Whether a script drives the page, which then never writes a slot.
   */
  constructor(game, listener, isScripted) {
    this.game = game;
    this.listener = listener;
    this.isScripted = isScripted;
    this.#follow();
  }

  /** @param {string} scene */
  hasSlot(scene) {
    return !this.isScripted && this.#databases.has(scene);
  }

  /** The running scene's, or else the story's. */
  backups() {
    return this.slot?.database ?? /** @type {Database} */ (this.#databases.get('story'));
  }

  /** The save that a game of this scene would take the place of. @param {string} scene */
  async headOf(scene) {
    const database = this.hasSlot(scene) ? this.#databases.get(scene) : undefined;
    return headOf((await database?.list().catch(() => [])) ?? []);
  }

  /**
   * Stores the running game, and then lets `change` replace it. The newcomer takes its scene's slot.
   * @param {import('./backups.js').Reason} reason @param {() => Result | Promise<Result>} change
   * @returns {Promise<Result>}
   */
  replace(reason, change) {
    return this.inTurn(async () => {
      const wasWarned = this.slot?.isFailing();
      await this.slot?.store();
      const status = this.slot?.status;
      if (!wasWarned && status?.kind === 'failing') {
        return refuse(`The running game could not be backed up. ${status.why} Export it, and try again.`);
      }
      const result = await change();
      if (result.ok) await this.#follow()?.adopt(reason);
      this.listener.onChange();
      return result;
    });
  }

  /** A script's new game takes no slot. @param {() => Result} restart */
  restartApart(restart) {
    this.slot?.store();
    const result = restart();
    if (result.ok) this.#follow()?.startApart();
    this.listener.onChange();
    return result;
  }

  /** Runs work that changes which game is running, after all such work before it. @template Value @param {() => Promise<Value>} work */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #follow() {
    const { scene } = this.game.status();
    if (this.slot?.scene === scene) return this.slot;
    this.slot?.leave();
    const database = this.hasSlot(scene) ? this.#databases.get(scene) : undefined;
    this.slot = database && new Slot(this.game, database, this.listener, (work) => this.inTurn(work));
    return this.slot;
  }
}
