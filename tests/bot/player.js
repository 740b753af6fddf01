// The bot's hands and its notebook. Every gesture takes the time that a practised person's would.
import { distance, lengthOf } from './geometry.js';

const TICK = 1 / 60;
const LEAST_GESTURE_SECONDS = 1;
const READ_SECONDS = 6; // a new goal, with its hint
const BUY_SECONDS = 4;
const PLAN_SECONDS = 6; // before drawing or planting
const DRAW_SPEED = 45; // units a second

export class Player {
  constructor(game) {
    this.game = game;
    this.timeline = [];
    this.seen = {};
    this.goalBegan = game.status().seconds;
    /** For a strategy's short-term memory, such as when it planted a mould. */
    this.memory = new Map();
  }

  note(type, what, extra = {}) {
    const { seconds, act } = this.game.status();
    this.timeline.push({ seconds, act, type, what, ...extra });
  }

  /** Reads the screen, and notes what is new on it. */
  notice() {
    const status = this.game.status();
    if (status.act !== this.seen.act) {
      this.memory.clear();
      this.note('news', `act: ${status.act}`);
    }
    const isNewGoal = status.goal && (status.goal.key !== this.seen.goal || status.act !== this.seen.act);
    this.seen = { act: status.act, goal: status.goal?.key };
    if (!isNewGoal) return status;
    this.goalBegan = status.seconds;
    this.note('goal', status.goal.text, { key: status.goal.key, cells: status.cells, rate: status.rate });
    if (status.goal.news) this.note('news', status.goal.news);
    this.look(READ_SECONDS);
    return this.notice();
  }

  /** Lets time pass. */
  look(seconds) {
    this.game.run(seconds);
  }

  send(command) {
    return this.game.send(command);
  }

  /** Holds the hand at `place` for one tick, having come `dx, dy` since the last. */
  moveHand({ x, y }, dx, dy) {
    this.game.send({ type: 'stir', x, y, dx: dx / TICK, dy: dy / TICK });
    this.game.run(TICK);
  }

  /** One command, if any, after the time that it takes to make. Returns whether the game took it. */
  act(what, seconds, command) {
    const took = Math.max(seconds, LEAST_GESTURE_SECONDS);
    this.look(took);
    const result = command ? this.send(command) : { ok: true };
    this.note(result.ok ? 'gesture' : 'refused', what, { took, reason: result.reason });
    return result.ok;
  }

  buy(offer) {
    const bought = this.act('buy', BUY_SECONDS, { type: 'buy', key: offer.key });
    if (bought) this.note('purchase', offer.name);
    return bought;
  }

  draw(what, points) {
    const seconds = PLAN_SECONDS + lengthOf(points) / DRAW_SPEED;
    return this.act(what, seconds, { type: 'draw', points: points.map(({ x, y }) => [x, y]) });
  }

  plant(kind, { x, y }) {
    return this.act(`plant ${kind}`, PLAN_SECONDS, { type: 'plant', kind, x, y });
  }

  erase({ x, y }) {
    return this.act('erase', 2, { type: 'erase', x, y });
  }

  /** One drag of the hand along `points`, at `speed` units a second. */
  drag(what, points, speed) {
    let ticks = 0;
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1], points[i]];
      const steps = Math.max(1, Math.round(distance(from, to) / speed / TICK));
      const [dx, dy] = [(to.x - from.x) / steps, (to.y - from.y) / steps];
      for (let step = 1; step <= steps; step++, ticks++) {
        this.moveHand({ x: from.x + dx * step, y: from.y + dy * step }, dx, dy);
      }
    }
    this.note('gesture', what, { took: ticks * TICK });
    this.look(Math.max(0.5, LEAST_GESTURE_SECONDS - ticks * TICK));
    return true;
  }
}
