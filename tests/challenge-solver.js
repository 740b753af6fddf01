// Solves the open challenge as a player could: it sees the cells and the HUD, and sends only `stir`, from a
// hand that has to travel, and that pauses to aim before each stroke.
import { cellsOf } from './bot/geometry.js';
import { route } from './bot/route.js';

const TICK = 1 / 60;
const AIM_SECONDS = 0.35;
const TRAVEL_SPEED = 60;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const toward = (from, to, length) => {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
};
const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a));

class Hand {
  at = { x: 0, y: 0 };

  constructor(game) {
    this.game = game;
  }

  /** Lifts, and comes down wherever `place()` is by then. */
  reachFor(place) {
    this.game.run(AIM_SECONDS + distance(this.at, place()) / TRAVEL_SPEED);
    this.at = place();
  }

  drag(to, speed) {
    const from = this.at;
    this.at = toward(from, to, Math.min(speed * TICK, distance(from, to)));
    const { x, y } = this.at;
    this.game.send({ type: 'stir', x, y, dx: (x - from.x) / TICK, dy: (y - from.y) / TICK });
    this.game.run(TICK);
  }

  dragTo(to, speed) {
    while (distance(this.at, to) > 0.01) this.drag(to, speed);
  }
}

/** Picks up the best handful of loose cells, and carries it to its target by `wayTo`. */
function fetchHandful(hand, targets, wayTo, speed) {
  const targetOf = (cell) => targets.find((target) => target.kind === cell.kind);
  const loose = cellsOf(hand.game).filter((cell) => distance(cell, targetOf(cell)) > targetOf(cell).radius);
  if (!loose.length) return hand.game.run(0.5);
  const company = (cell) =>
    loose.reduce((sum, other) => sum + (distance(cell, other) < 3) * (other.kind === cell.kind ? 1 : -1), 0);
  const chosen = best(loose, (cell) => company(cell) - distance(cell, targetOf(cell)) / 40);
  hand.reachFor(() => cellsOf(hand.game).find((cell) => cell.id === chosen.id));
  for (const point of wayTo(hand.at, targetOf(chosen))) hand.dragTo(point, speed);
}

/** Round the cove's fence, and in by its mouth, which faces the middle of the dish. */
function intoTheCove(from, cove) {
  const middle = { x: 0, y: 0 };
  const porch = toward(cove, middle, 20);
  const isBeside = distance(from, cove) < distance(from, middle) && distance(from, porch) > 12;
  const wide = toward(cove, { x: (from.x + porch.x) / 2, y: (from.y + porch.y) / 2 }, 23);
  return [...(isBeside ? [wide] : []), porch, cove];
}

/** Scribbles through the pile on the spring that is furthest behind. */
function loosenPile(hand, targets) {
  const spring = best(targets, (target) => target.quota - target.count);
  const turn = hand.game.status().seconds;
  const rim = (stroke) => ({
    x: spring.x + 9 * Math.cos(turn + 2.5 * stroke),
    y: spring.y + 9 * Math.sin(turn + 2.5 * stroke),
  });
  hand.reachFor(() => rim(0));
  for (let stroke = 1; stroke <= 4; stroke++) hand.dragTo(rim(stroke), 40);
}

const MOVES = {
  herd: (hand, targets) => fetchHandful(hand, targets, intoTheCove, 22),
  sort: (hand, targets) => fetchHandful(hand, targets, (_from, pool) => [pool], 22),
  unjam: loosenPile,
};

/** The points of a current that helps: a loop through Unjam's springs, or a weir that leads into Herd's cove. */
export function currentFor(game, kind) {
  const survey = game.ask('survey');
  const { targets } = game.ask('hud').challenge;
  const stops =
    kind === 'unjam' ? [...targets, targets[0]] : [toward(targets[0], { x: 0, y: 0 }, 60), targets[0]];
  const way = stops.slice(0, 1);
  for (const { x, y } of stops.slice(1)) {
    const costly = way.slice(2, -2).map((point) => ({ ...point, r: 9, cost: 8 }));
    way.push(...route(survey, way.slice(-1), { x, y }, { costly, clearance: 3 }).slice(1), { x, y });
  }
  return way;
}

/** Plays until the challenge is done or `seconds` have passed, and returns the HUD's last `challenge`. */
export function solve(game, kind, { seconds = 180 } = {}) {
  const hand = new Hand(game);
  const end = game.status().seconds + seconds;
  for (;;) {
    const { challenge } = game.ask('hud');
    if (challenge.done || game.status().seconds > end) return challenge;
    MOVES[kind](hand, challenge.targets);
  }
}

/** Dives into a microbe in view that holds this kind of challenge. */
export function enter(game, kind) {
  const microbe = game.ask('wild').wild.find(({ challenge }) => challenge === kind);
  return game.send({ type: 'dive', cell: microbe.id });
}
