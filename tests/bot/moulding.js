// Getting an organism built: planting its mould on a lane, and leading the other kinds to it.
import { hazards, isAffordable, laneOf, nucleusOf } from './farming.js';
import { distance, gapTo, least, nearest, pointsOf } from './geometry.js';
import { route } from './route.js';

const MADE_BY = { light: 'leaf', vent: 'muscle', minerals: 'shell' };
const MOST_FEEDERS = 3;
const PATIENCE_SECONDS = 50;

/** The stretches of the lines' branches along which cells of `kind` flow, clear of the nucleus. */
export function stretchesOf(survey, lines, kind) {
  const nucleus = nucleusOf(survey);
  return lines.flatMap((line) => {
    const { zone } = line;
    const branch = laneOf(survey, line);
    if (!branch) return [];
    const points = pointsOf(branch);
    const middle = zone ? points.indexOf(nearest(points, zone)) : points.length;
    const clear = (point) =>
      distance(point, nucleus) > nucleus.r + 8 && !(zone && distance(point, zone) < zone.r + 4);
    if (kind === 'stem') {
      const upstream = points.slice(3, middle).filter(clear);
      return [{ branch, points: upstream.length > 0 ? upstream : points.slice(0, 1) }];
    }
    return MADE_BY[zone?.kind] === kind ? [{ branch, points: points.slice(middle).filter(clear) }] : [];
  });
}

/** Draws a short branch from where `kind` flows to `place`. */
function leadTo(player, survey, lines, kind, place, { except = [] } = {}) {
  const stretches = stretchesOf(survey, lines, kind).filter(({ points }) => points.length > 0);
  const source = least(stretches, ({ points }) => distance(nearest(points, place), place));
  if (!source) return false;
  const costly = hazards(survey, { except: [source.branch, ...except] });
  const way = [...route(survey, source.points, { x: place.x, y: place.y }, { costly }), place];
  return isAffordable(survey, way) && player.draw(`feeder of ${kind}`, way);
}

/** The branches that end in a mould which is still filling. */
export const feedersOf = (survey) =>
  survey.currents.filter((current) =>
    survey.moulds.some(
      (mould) => !mould.awake && current.parent && distance(pointsOf(current).at(-1), mould) < 8,
    ),
  );

/** Erases a mould that has taken nothing for a long time. */
export function giveUpOnMould(player, { status, survey }) {
  for (const mould of survey.moulds.filter(({ awake }) => !awake)) {
    const key = `mould ${status.path.length} ${mould.id} ${JSON.stringify(mould.lacks)}`;
    if (!player.memory.has(key)) player.memory.set(key, status.seconds);
    if (status.seconds - player.memory.get(key) > PATIENCE_SECONDS) return player.erase(mould);
  }
  return false;
}

/** The next gesture toward `count` organisms of `kind`, which is made of the kinds in `needs`. */
export function tendMould(player, survey, lines, { kind, job, needs, count = 1 }) {
  const ours = survey.moulds.filter((mould) => mould.kind === kind || mould.job === job);
  const filling = ours.find((mould) => !mould.awake);
  if (filling) {
    const feeders = feedersOf(survey).filter((feeder) => gapTo(feeder, filling) < 8);
    const passes = (cell) =>
      stretchesOf(survey, lines, cell).some(({ points }) =>
        points.some((point) => distance(point, filling) < filling.r - 2),
      );
    const isLedIn = (cell) =>
      stretchesOf(survey, lines, cell).some(({ branch }) =>
        feeders.some(({ parent }) => parent === branch.id),
      );
    const lacking = Object.keys(filling.lacks).filter((cell) => !passes(cell));
    const unfed = lacking.findLast((cell) => !isLedIn(cell));
    const beside = survey.currents.filter((current) => gapTo(current, filling) < 4);
    return (
      Boolean(unfed) &&
      feeders.length < MOST_FEEDERS &&
      leadTo(player, survey, lines, unfed, filling, { except: beside })
    );
  }
  if (ours.length >= count || !survey.plantable.includes(kind)) return false;

  const flowing = (cell) =>
    stretchesOf(survey, lines, cell)
      .filter(({ branch }) => branch.rate > 1)
      .flatMap(({ points }) => points);
  const [first, second = flowing(needs[0])] = needs.map(flowing);
  const free = first.filter((point) =>
    survey.moulds.every((mould) => mould.awake || distance(mould, point) > mould.r + 4),
  );
  if (free.length === 0 || second.length === 0) return false;
  return player.plant(
    kind,
    least(free, (point) => distance(nearest(second, point), point)),
  );
}
