// Where the bot's next vessel should run: a search over the outline, as the survey shows it.
import { distance, least, pointsOf } from './geometry.js';

const STRIDE = 2; // plots along the side of one square of the search
const FEEDS = 2; // squares on each side of a vessel
const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);
const FIXED_COST = 330; // what beginning a stroke takes, as a length that could be drawn in that time

/** The survey's rows, coarsened. `bare` weighs the squares that get no supply, by `weightOf(letter)`. */
function chart({ rows, plotSize }, weightOf) {
  const [width, height] = [rows[0].length / STRIDE, rows.length / STRIDE];
  const letters = Array.from(
    { length: width * height },
    (_, i) => rows[Math.floor(i / width) * STRIDE][(i % width) * STRIDE],
  );
  const side = STRIDE * plotSize;
  return {
    width,
    side,
    letters,
    bare: letters.map((letter) => (letter >= 'A' && letter <= 'Z' ? weightOf(letter.toLowerCase()) : 0)),
    placeOf: (i) => ({
      x: ((i % width) - width / 2) * side + plotSize / 2,
      y: (Math.floor(i / width) - height / 2) * side + plotSize / 2,
    }),
    squareAt: ({ x, y }) => Math.floor(y / side + height / 2) * width + Math.floor(x / side + width / 2),
  };
}

/** For each square inside the outline: the bare weight that a vessel there would feed, and its toll. */
function appraise({ letters, bare, width }) {
  const [yields, tolls] = [new Float32Array(letters.length), new Float32Array(letters.length)];
  letters.forEach((letter, i) => {
    if (letter === ' ') return;
    let edge = 0;
    for (let dy = -FEEDS; dy <= FEEDS; dy++) {
      for (let dx = -FEEDS; dx <= FEEDS; dx++) {
        yields[i] += bare[i + dy * width + dx] ?? 0;
        edge += ' eE'.includes(letters[i + dy * width + dx]);
      }
    }
    yields[i] /= (2 * FEEDS + 1) ** 2;
    tolls[i] = 1.6 - yields[i] + edge / 8;
  });
  return { yields, tolls };
}

/** Every flowing point of every vessel, and the spring, as `{ x, y, pressure }` in hundredths. */
export function flowingPoints({ currents, body, features }) {
  const spring = features.find(({ kind }) => kind === 'spring');
  const points = currents.flatMap((current, i) =>
    pointsOf(current).map((point, j) => ({ ...point, pressure: body.pressures[i][j] })),
  );
  return [{ x: spring.x, y: spring.y, pressure: 100 }, ...points.filter(({ pressure }) => pressure > 0)];
}

/** The cheapest way to each square from a flowing point, as `{ square, from, start, cost, length, gain }`. */
function explore(map, starts) {
  const { yields, tolls } = appraise(map);
  const ways = new Map();
  const due = [];
  const offer = (way) => {
    if ((map.letters[way.square] ?? ' ') === ' ' || ways.get(way.square)?.cost <= way.cost) return;
    ways.set(way.square, way);
    due.push(way);
  };
  for (const start of starts)
    offer({ square: map.squareAt(start), start, cost: 1.2 * (100 - start.pressure), length: 0, gain: 0 });
  for (const from of due) {
    if (ways.get(from.square) !== from) continue;
    for (const [dx, dy] of STEPS) {
      const square = from.square + dy * map.width + dx;
      const step = map.side * (dx && dy ? Math.SQRT2 : 1);
      const [cost, gain] = [from.cost + step * tolls[square], from.gain + step * yields[square]];
      offer({ square, from, start: from.start, cost, length: from.length + step, gain });
    }
  }
  return ways;
}

/** As a hand would draw it: without the corners of the squares. */
function trace(map, way) {
  let points = [];
  for (let at = way; at.from; at = at.from) points.unshift(map.placeOf(at.square));
  points.unshift(way.start);
  for (let round = 0; round < 4; round++) {
    points = points.map((point, i, all) => {
      const [before, after] = [all[i - 1], all[i + 1]];
      if (!before || !after) return point;
      return { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 };
    });
  }
  return points;
}

/** The vessel that feeds most for its trouble, as `{ points, gain }`, or undefined. */
export function planVessel(survey, weightOf) {
  const map = chart(survey.body, weightOf);
  let best;
  for (const way of explore(map, flowingPoints(survey)).values()) {
    const worth = way.gain / (FIXED_COST + way.length);
    if (way.length > 20 && worth > (best?.worth ?? 0)) best = { way, worth };
  }
  return best && { points: trace(map, best.way), gain: best.way.gain };
}

/** The points of a vessel from the nearest flow to `place`. */
export function vesselTo(survey, place) {
  const map = chart(survey.body, () => 1);
  const way = explore(map, flowingPoints(survey)).get(map.squareAt(place));
  return [...trace(map, way).slice(0, way.from ? -1 : 1), place];
}

/** The middle of the widest stretch that gets no food, away from the places in `taken`; or undefined. */
export function barestPlace(survey, taken = []) {
  const map = chart(survey.body, () => 1);
  const { yields } = appraise(map);
  const squares = [...yields.keys()].filter(
    (square) => map.bare[square] && taken.every((place) => distance(place, map.placeOf(square)) > 120),
  );
  const square = least(squares, (each) => -yields[each]);
  return square && map.placeOf(square);
}
