// Building and mending lines: a loop over a spring, and a branch through a zone to the nucleus.
import { bearing, cellsOf, circle, distance, gapTo, least, nearest, pointsOf, polar } from './geometry.js';
import { route } from './route.js';

const STEM = 0;
const ZONES = ['light', 'vent', 'minerals'];
const HERD_SPEED = 24;

/** Those that a current can reach. */
export const featuresOf = (survey, kind) =>
  survey.features.filter((feature) => feature.kind === kind && !feature.inRip);
export const nucleusOf = (survey) => featuresOf(survey, 'nucleus')[0];

const isInRip = (survey, place) => featuresOf(survey, 'rip').some((rip) => distance(rip, place) < rip.r + 4);

export const loopOver = (survey, spring) =>
  survey.currents.find(
    (current) => current.closed && gapTo(current, spring) < spring.r / 2 && current.length > 70,
  );

/** The loop's branch that ends in the nucleus, by way of `zone` if there is one. */
export function branchOf(survey, loop, zone) {
  const nucleus = nucleusOf(survey);
  return survey.currents.find(
    (current) =>
      current.parent === loop?.id &&
      distance(pointsOf(current).at(-1), nucleus) < nucleus.r &&
      (!zone || gapTo(current, zone) < zone.r / 2),
  );
}

/** What a new current should keep clear of. */
export function hazards(survey, { except = [] } = {}) {
  const width = 2 * survey.laneHalfWidth + 2;
  const lanes = survey.currents.filter((current) => !except.includes(current));
  const features = survey.features.filter((feature) => !except.includes(feature));
  return [
    ...lanes.flatMap((lane) =>
      pointsOf(lane).map((point) => ({ ...point, r: width, cost: lane.closed ? 60 : 12 })),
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

function planBranch(survey, loop, zone) {
  const nucleus = nucleusOf(survey);
  const mouth = { ...nucleus, r: nucleus.r - 2 };
  if (!zone)
    return route(survey, pointsOf(loop), mouth, { costly: hazards(survey, { except: [loop, nucleus] }) });
  const inward = route(
    survey,
    pointsOf(loop),
    { x: zone.x, y: zone.y },
    { costly: hazards(survey, { except: [loop, zone] }) },
  );
  const behind = inward.slice(0, -4).map((point) => ({ ...point, r: 12, cost: 12 }));
  const onward = route(survey, [zone], mouth, {
    costly: [...hazards(survey, { except: [zone, nucleus] }), ...behind],
  });
  return [...inward, ...onward.slice(1)];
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
  points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0) * 0.97 < survey.lengthLeft;

/** The next gesture toward a working line from `spring`; false if it needs none, or there is no length. */
export function tendLine(player, survey, { spring, zone }) {
  if (spring.buried) return false;
  const loop = loopOver(survey, spring);
  if (!loop) {
    const ring = placeLoop(survey, spring);
    return isAffordable(survey, ring) && player.draw('loop', ring);
  }
  if (branchOf(survey, loop, zone)) return loop.riders.stem < 3 && herdStems(player, survey, spring);
  const way = planBranch(survey, loop, zone);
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
  const wanted = lines.flatMap(({ spring, zone }) => {
    const loop = loopOver(survey, spring);
    return [loop, branchOf(survey, loop, zone)];
  });
  const nonsense = survey.currents.find((current) => !wanted.includes(current) && !kept.includes(current));
  return Boolean(nonsense) && player.erase(exposedPoint(survey, nonsense));
}

/** Drags the thickest clump of strays to the nucleus, for their biomass. */
export function sweepStrays(player, survey) {
  const lanes = survey.currents.flatMap(pointsOf);
  const cells = cellsOf(player.game);
  const strays = cells
    .filter((_, i) => i % Math.ceil(cells.length / 300) === 0)
    .filter((cell) => lanes.every((point) => distance(point, cell) > survey.laneHalfWidth + 4))
    .filter((cell) => !isInRip(survey, cell))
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
