// Building and mending lines. A line is a `spring` with a loop, and a lane from it to the nucleus, through its
// `zone` if it has one. With `isNursed` it has no loop. With `isFerried` the lane ends at a quay just past
// the zone, or `quayAt` from the middle, and with `joins` it ends in that line's lane.
import { bearing, cellsOf, circle, distance, gapTo, least, nearest, pointsOf, polar } from './geometry.js';
import { route } from './route.js';

const STEM = 0;
const ZONES = ['light', 'vent', 'minerals'];
const HERD_SPEED = 24;
const MEETING_DISTANCE = 114; // from the nucleus

/** Those that a current can reach. */
export const featuresOf = (survey, kind) =>
  survey.features.filter((feature) => feature.kind === kind && !feature.inRip);
export const nucleusOf = (survey) => featuresOf(survey, 'nucleus')[0];

const isInRip = (survey, place) => featuresOf(survey, 'rip').some((rip) => distance(rip, place) < rip.r + 4);

export const loopOver = (survey, spring) =>
  survey.currents.find(
    (current) => current.closed && gapTo(current, spring) < spring.r / 2 && current.length > 70,
  );

function endsRightly(survey, line, lane) {
  const nucleus = nucleusOf(survey);
  if (line.joins) return lane.outlet === laneOf(survey, line.joins)?.id;
  const isHome = distance(pointsOf(lane).at(-1), nucleus) < nucleus.r;
  return line.isFerried ? !isHome && !lane.outlet : isHome;
}

/** The line's lane, if it has been drawn. */
export function laneOf(survey, line) {
  const { spring, zone, by, isNursed } = line;
  const loop = loopOver(survey, spring);
  return survey.currents.find(
    (lane) =>
      (isNursed
        ? !lane.closed && !lane.parent && gapTo(lane, spring) < spring.r
        : lane.parent === loop?.id) &&
      (!zone || gapTo(lane, zone) < zone.r / 2) &&
      (!by || gapTo(lane, by) < 4) &&
      endsRightly(survey, line, lane),
  );
}

/** What a new current should keep clear of. */
export function hazards(survey, { except = [] } = {}) {
  const width = 2 * survey.laneHalfWidth + 2;
  const isAway = (point) => Math.hypot(point.x, point.y) > 1.5 * width; // all lanes meet at the nucleus
  const lanes = survey.currents.filter((current) => !except.includes(current));
  const features = survey.features.filter((feature) => !except.includes(feature));
  return [
    ...lanes.flatMap((lane) =>
      pointsOf(lane)
        .filter(isAway)
        .flatMap((point) => [
          { ...point, r: width, cost: lane.closed ? 20 : 4 },
          { ...point, r: width / 2, cost: lane.closed ? 60 : 30 },
        ]),
    ),
    ...features.map((feature) => ({
      ...feature,
      r: feature.r + (feature.kind === 'spring' ? 12 : 8),
      cost: 30,
    })),
  ];
}

/** The roomiest ring that crosses the spring. */
function placeLoop(survey, spring) {
  const radius = spring.r > 6 ? 23 : 14;
  const obstacles = [
    ...survey.rocks,
    ...survey.features.filter((feature) => feature !== spring),
    ...survey.currents.flatMap(pointsOf).map((point) => ({ ...point, r: survey.laneHalfWidth })),
  ];
  const room = (centre) =>
    Math.min(
      radius + 12,
      survey.radius - Math.hypot(centre.x, centre.y),
      ...obstacles.map((disc) => distance(disc, centre) - disc.r),
    );
  const centres = circle(spring, radius);
  const centre = least(centres, (place) => -20 * room(place) + Math.hypot(place.x, place.y));
  return circle(centre, radius, { start: bearing(centre, spring) });
}

/** Where a lane leaves its zone for: the nucleus, a quay on the way there, or the lane that it joins. */
function planEnd(survey, { zone, joins, isFerried, quayAt }) {
  const nucleus = nucleusOf(survey);
  if (joins) {
    const lane = laneOf(survey, joins);
    const meeting = least(pointsOf(lane), (point) => Math.abs(distance(point, nucleus) - MEETING_DISTANCE));
    return { end: meeting, except: [lane] };
  }
  const r = isFerried ? (quayAt ?? distance(zone, nucleus) - zone.r - 22) : nucleus.r - 2;
  return { end: { x: nucleus.x, y: nucleus.y, r }, except: [nucleus] };
}

/** With `thrift` it minds other currents and zones that many times less, to save length. */
function planLane(survey, line, thrift = 1) {
  const { spring, zone, by, isNursed } = line;
  const loop = loopOver(survey, spring);
  const { end, except } = planEnd(survey, line);
  const stops = [by, zone].filter(Boolean).map(({ x, y }) => ({ x, y }));
  const avoided = hazards(survey, {
    except: [loop, isNursed && spring, zone, ...except, ...featuresOf(survey, 'vent').filter(() => by)],
  });
  let way = [];
  for (const stop of [...stops, end]) {
    const starts = way.length > 0 ? way.slice(-1) : isNursed ? [spring] : pointsOf(loop);
    const behind = way.slice(0, -4).map((point) => ({ ...point, r: 12, cost: 12 }));
    const ring = way.length > 0 && loop ? pointsOf(loop).map((point) => ({ ...point, r: 12, cost: 60 })) : [];
    way = [
      ...way.slice(0, -1),
      ...route(survey, starts, stop, {
        costly: [...avoided.map((disc) => ({ ...disc, cost: disc.cost / thrift })), ...behind, ...ring],
        straight: true,
      }),
    ];
  }
  return line.joins ? [...way, end] : way;
}

/** Carries a handful of Stems by hand. */
export function herdStems(player, survey, to) {
  const stems = cellsOf(player.game).filter(
    (cell) =>
      cell.kind === STEM &&
      distance(cell, to) > 40 &&
      !isInRip(survey, cell) &&
      survey.moulds.every((mould) => distance(mould, cell) > mould.r),
  );
  const company = (cell) => stems.filter((other) => distance(other, cell) < 6).length;
  const from = least(
    stems.filter((_, i) => i % 4 === 0),
    (cell) => distance(cell, to) - 12 * Math.min(company(cell), 10),
  );
  if (!from) return false;
  const costly = [...hazards(survey).filter((disc) => ZONES.includes(disc.kind) || disc.kind === 'nucleus')];
  return player.drag(
    'herd',
    route(survey, [from], { x: to.x, y: to.y }, { costly, clearance: 7 }),
    HERD_SPEED,
  );
}

export const isAffordable = (survey, points) =>
  points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0) * 1.02 < survey.lengthLeft;

/** The next gesture toward a working line from `spring`; false if it needs none, or there is no length. */
export function tendLine(player, survey, line) {
  const { spring, joins, isNursed } = line;
  if (spring.buried || (joins && !laneOf(survey, joins))) return false;
  const loop = loopOver(survey, spring);
  if (!loop && !isNursed) {
    const ring = placeLoop(survey, spring);
    return isAffordable(survey, ring) && player.draw('loop', ring);
  }
  if (laneOf(survey, line)) return loop?.riders.stem < 3 && herdStems(player, survey, spring);
  const careful = planLane(survey, line);
  const way = isAffordable(survey, careful) || line.zone ? careful : planLane(survey, line, 5);
  return isAffordable(survey, way) && player.draw('branch', way);
}

/** Hurries a loop that is still filling. */
export function topUpLine(player, survey, { spring }) {
  const loop = loopOver(survey, spring);
  return Boolean(loop) && loop.riders.stem < 0.85 * loop.stock && herdStems(player, survey, spring);
}

/** A point of the current that no other current or mould covers, for the eraser. */
export function exposedPoint(survey, current) {
  const others = [
    ...survey.currents.filter((other) => other !== current).flatMap(pointsOf),
    ...survey.moulds,
  ];
  return least(pointsOf(current), (point) => -distance(nearest(others, point) ?? polar(point, 0, 99), point));
}

/** Erases one current that is in none of the `lines`, and is not to be `kept`. */
export function clearNonsense(player, survey, lines, kept = []) {
  const wanted = lines.flatMap((line) => [
    !line.isNursed && loopOver(survey, line.spring),
    laneOf(survey, line),
  ]);
  const nonsense = survey.currents.find((current) => !wanted.includes(current) && !kept.includes(current));
  return Boolean(nonsense) && player.erase(exposedPoint(survey, nonsense));
}

/** Drags the thickest clump of strays to the nucleus, for their biomass. */
export function sweepStrays(player, survey) {
  const lanes = survey.currents.flatMap(pointsOf);
  const cells = cellsOf(player.game);
  const quays = survey.moulds
    .filter(({ job }) => job === 'ferry' || job === 'nurse')
    .flatMap(({ to }) => to.slice(0, 1));
  const strays = cells
    .filter((_, i) => i % Math.ceil(cells.length / 300) === 0)
    .filter((cell) => lanes.every((point) => distance(point, cell) > survey.laneHalfWidth + 4))
    .filter((cell) => !isInRip(survey, cell) && quays.every(([x, y]) => distance({ x, y }, cell) > 34))
    .filter((cell) => survey.moulds.every((mould) => distance(mould, cell) > mould.r + 4));
  const company = (cell) => cells.filter((other) => distance(other, cell) < 7).length;
  const from = least(strays, (cell) => -company(cell));
  if (!from || company(from) < 4) return false;
  const { x, y } = nucleusOf(survey);
  return player.drag('sweep', route(survey, [from], { x, y }, { clearance: 7 }), HERD_SPEED);
}

/** Drags the founder to the spring, and then keeps the young colony loose over it. */
export function nurse(player, survey, spring) {
  const cells = cellsOf(player.game);
  if (cells.length > 12) {
    const angle = player.timeline.length * 2.4;
    return player.drag('stir', [polar(spring, angle, 14), polar(spring, angle + Math.PI, 14)], 14);
  }
  const straggler = least(cells, (cell) => -distance(cell, spring));
  if (cells.some((cell) => distance(cell, spring) < spring.r - 1.5)) return false;
  return player.drag('carry', route(survey, [straggler], { x: spring.x, y: spring.y }, { clearance: 3 }), 10);
}
