// Finds a way across the water, as an eye does: round the rock, and clear of whatever is costly.
import { distance } from './geometry.js';

const STEP = 4;
const MOVES = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** What it costs to pass each square of the survey's water. `costly` lists `{ x, y, r, cost }`. */
function chart(survey, costly, clearance) {
  const half = Math.ceil(survey.radius / STEP);
  const side = 2 * half + 1;
  const placeOf = (square) => ({
    x: ((square % side) - half) * STEP,
    y: (Math.floor(square / side) - half) * STEP,
  });
  const squareOf = ({ x, y }) => (Math.round(y / STEP) + half) * side + Math.round(x / STEP) + half;
  const costs = Float32Array.from({ length: side * side }, (_, square) =>
    distance(placeOf(square), { x: 0, y: 0 }) > survey.radius - clearance ? 1000 : 1,
  );
  const rocks = survey.rocks.map((rock) => ({ ...rock, r: rock.r + clearance, cost: 1000 }));
  for (const disc of [...rocks, ...costly]) {
    const reach = Math.ceil(disc.r / STEP) + 1;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const square = squareOf(disc) + dy * side + dx;
        if (distance(placeOf(square), disc) < disc.r && disc.cost > costs[square]) costs[square] = disc.cost;
      }
    }
  }
  return { side, costs, placeOf, squareOf };
}

function pointsBetween(from, to) {
  const steps = Math.max(1, Math.round(distance(from, to) / STEP));
  const at = (share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  return Array.from({ length: steps }, (_, i) => at((i + 1) / steps));
}

/** Cuts every corner that it costs nothing to cut. */
function straighten(way, costAt) {
  const straight = way.slice(0, 1);
  for (let from = 0; from < way.length - 1; ) {
    const isClear = (to, i) =>
      i === from + 1 || (i > from && pointsBetween(way[from], to).every((point) => costAt(point) === 1));
    const to = way.findLastIndex(isClear);
    straight.push(...pointsBetween(way[from], way[to]));
    from = to;
  }
  return straight;
}

/** The cheapest way from any of `starts` to within `goal.r` of `goal`, as points. */
export function route(
  survey,
  starts,
  goal,
  { costly = [], clearance = survey.laneHalfWidth + 1, straight = false } = {},
) {
  const { side, costs, placeOf, squareOf } = chart(survey, costly, clearance);
  const spent = new Float64Array(costs.length).fill(Infinity);
  const cameFrom = new Int32Array(costs.length).fill(-1);
  // Costs are small whole numbers of tenths, so a list for each total serves as the queue.
  const queue = [starts.map(squareOf)];
  for (const square of queue[0]) spent[square] = 0;
  for (let total = 0; total < queue.length; total++) {
    for (const square of queue[total] ?? []) {
      if (spent[square] < total) continue;
      if (distance(placeOf(square), goal) <= Math.max(goal.r ?? 0, STEP)) {
        const way = [];
        for (let at = square; at >= 0; at = cameFrom[at]) way.unshift(placeOf(at));
        return straight ? straighten(way, (place) => costs[squareOf(place)]) : way;
      }
      for (const [dx, dy] of MOVES) {
        const next = square + dy * side + dx;
        const cost = total + Math.round(10 * Math.hypot(dx, dy) * costs[next]);
        if (!(cost < spent[next])) continue;
        spent[next] = cost;
        cameFrom[next] = square;
        queue[cost] ??= [];
        queue[cost].push(next);
      }
    }
  }
  throw new Error('There is no way there.');
}
