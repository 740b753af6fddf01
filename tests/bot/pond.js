// How the bot plays the Pond.
import { farmDrop } from './drop.js';
import { exposedPoint, featuresOf, herdStems, isAffordable, loopOver, nucleusOf } from './farming.js';
import { bearing, distance, least, nearest, pointsOf, polar } from './geometry.js';
import { giveUpOnMould, tendMould } from './moulding.js';

const MIDDLE = { x: 0, y: 0 };
const HERD_SPEED = 34;
const SWIPE_SPEED = 150;
const FLOCK_SQUARE = 40;
const NURSERY_DISTANCE = 68; // from the middle, past the vent

/** What each goal asks for: how many trails, and how many of each organism. */
const STEPS = {
  pond_regrow: { trails: 0 },
  pond_trail: { trails: 1 },
  pond_herd: { trails: 1 },
  pond_nerves: { trails: 2 },
  pond_harvest: { trails: 2 },
  pond_beacons: { trails: 2, beacon: 2 },
  pond_grazers: { trails: 2, beacon: 2 },
  pond_hydra: { trails: 2, beacon: 2, hydra: 2 },
  pond_blooms: { trails: 4, beacon: 4, hydra: 2 },
  pond_unearth: { trails: 4, beacon: 4, hydra: 2 },
  pond_wanderer: { trails: 6, beacon: 5, hydra: 5 },
  pond_gate: { trails: 6, beacon: 5, hydra: 5 },
};

/** A spoke through each small round, the second by way of the zones, and two more toward the empty shores. */
function planTrails(survey) {
  const zones = ['light', 'vent'].map((kind) => featuresOf(survey, kind)[0]);
  const spokes = survey.blooms.slice(0, 4).map(({ round }, i) => {
    const start = polar(round, bearing(MIDDLE, round), 0.6 * round.r);
    return [start, ...(i === 1 ? zones : []), MIDDLE];
  });
  return [...spokes, ...[1.85, 2.7].map((angle) => [polar(MIDDLE, angle, 270), MIDDLE])];
}

const trailAlong = (survey, plan) =>
  survey.currents.find((current) => {
    const points = pointsOf(current);
    return (
      distance(points.at(-1), MIDDLE) < nucleusOf(survey).r &&
      plan.slice(0, -1).every((place) => distance(nearest(points, place), place) < 10)
    );
  });

function clearNonsense(player, survey, plans) {
  const wanted = plans.map((plan) => trailAlong(survey, plan));
  const nonsense = survey.currents.find((current) => !wanted.includes(current));
  return Boolean(nonsense) && player.erase(exposedPoint(survey, nonsense));
}

/** Plants one more of `kind`, up to `count`, at the first of the `sites` where no mould is filling. */
function plant(player, survey, kind, count, sites) {
  const ours = survey.moulds.filter((mould) => mould.kind === kind);
  if (ours.length >= count || !survey.plantable.includes(kind)) return false;
  const site = sites.find((place) =>
    survey.moulds.every((mould) => mould.awake || distance(mould, place) > 30),
  );
  return Boolean(site) && player.plant(kind, site);
}

function build(player, { status, survey }, plans, step) {
  const trails = plans.slice(0, step.trails).map((plan) => trailAlong(survey, plan));
  const missing = plans[trails.indexOf(undefined)];
  if (missing && isAffordable(survey, missing)) return player.draw('trail', missing);

  const siteOn = (trail) =>
    least(pointsOf(trail), (point) => Math.abs(distance(point, MIDDLE) - NURSERY_DISTANCE));
  const busy = trails.filter((trail) => trail?.rate > 10).map(siteOn);
  const stemsWillDo = ['pond_wanderer', 'pond_gate'].includes(status.goal.key);
  const sites = stemsWillDo ? busy : trails.slice(1, 2).filter(Boolean).map(siteOn);
  const isGrowing = survey.moulds.some((mould) => mould.kind === 'rotifer' && !mould.awake);
  return (
    plant(player, survey, 'beacon', step.beacon ?? 0, sites) ||
    (missing && !isGrowing && plant(player, survey, 'rotifer', Infinity, [...busy, survey.blooms[0]])) ||
    plant(player, survey, 'hydra', step.hydra ?? 0, sites)
  );
}

/** The middle of a thick flock near `place`, but clear of every bloom. */
function flockNear(player, survey, place) {
  const { count, x, y } = player.game.cells();
  const squares = new Map();
  for (let i = 0; i < count; i += Math.ceil(count / 600)) {
    const key = `${Math.round(x[i] / FLOCK_SQUARE)} ${Math.round(y[i] / FLOCK_SQUARE)}`;
    squares.set(key, { x: x[i], y: y[i], size: (squares.get(key)?.size ?? 0) + 1 });
  }
  const flocks = [...squares.values()].filter((flock) => distance(flock, place) > place.r);
  const isFeeding = (flock) => survey.blooms.some((bloom) => distance(bloom, flock) < bloom.r);
  return least(flocks, (flock) => (distance(flock, place) + (isFeeding(flock) ? 600 : 100)) / flock.size);
}

/** Leads a flock to the bloom, round the nucleus and not through it. */
function herdTo(player, survey, bloom) {
  const from = flockNear(player, survey, bloom);
  if (!from) return false;
  const between = { x: (from.x + bloom.x) / 2, y: (from.y + bloom.y) / 2 };
  const detour = polar(MIDDLE, bearing(MIDDLE, between), Math.max(distance(between, MIDDLE), 90));
  return player.drag('herd', [from, detour, bloom], HERD_SPEED);
}

function sweepFry(player, survey, bloom) {
  const place = nearest(survey.currents.flatMap(pointsOf), bloom);
  if (!place || distance(place, bloom) > 150) return false;
  const rim = polar(bloom, bearing(bloom, place), 0.8 * bloom.r);
  return player.drag('sweep fry', [rim, place], HERD_SPEED);
}

function shoo(player, survey, anywhere) {
  const busy = survey.currents.filter((trail) => trail.rate > 30).flatMap(pointsOf);
  const threatens = (pack) =>
    survey.blooms.some((bloom) => !bloom.hydra && distance(bloom, pack) < bloom.r + 60) ||
    busy.some((point) => distance(point, pack) < pack.r);
  const bold = survey.packs.filter((pack) => !pack.fleeing);
  const index = survey.packs.indexOf(bold.find(threatens) ?? (anywhere ? bold[0] : undefined));
  if (index < 0) return false;
  player.look(1.5);
  const pack = player.game.ask('survey').packs[index];
  return player.drag('shoo', [polar(pack, 0, 30), polar(pack, Math.PI, 10)], SWIPE_SPEED);
}

/** What is left for the hand: the blooms that no Beacon rides. */
function farmByHand(player, { status, survey }) {
  const blooms = survey.blooms.filter((bloom) => !bloom.beacon).reverse();
  if (status.goal.key === 'pond_regrow') {
    if (status.cells > 1) return status.cells > 100 && herdTo(player, survey, blooms[0]);
    const { x, y } = player.game.cells();
    return player.drag('herd', [{ x: x[0], y: y[0] }, blooms[0]], HERD_SPEED);
  }
  return blooms.some((bloom) =>
    bloom.stall === 'no-flock' ? herdTo(player, survey, bloom) : sweepFry(player, survey, bloom),
  );
}

/** Drags part of a flock that has no bloom into the nucleus, for its biomass. */
function harvestByHand(player, { status, survey }) {
  const isSaving = status.offers.some((offer) => !offer.affordable);
  const isWanted = status.goal.key === 'pond_harvest' || (isSaving && status.cells > 17_000);
  const from = isWanted && flockNear(player, survey, nucleusOf(survey));
  return Boolean(from) && player.drag('harvest', [from, MIDDLE], HERD_SPEED);
}

function hurryLoop(player, survey, spring) {
  const loop = loopOver(survey, spring);
  return Boolean(loop) && loop.riders.stem < loop.stock && herdStems(player, survey, spring);
}

function returnToDrop(player, sight) {
  const lines = featuresOf(sight.survey, 'spring').map((spring) => ({ spring }));
  const needsBorer =
    lines.some(({ spring }) => spring.buried) && sight.survey.moulds.every(({ kind }) => kind !== 'borer');
  return (
    (needsBorer && tendMould(player, sight.survey, lines, { kind: 'borer', needs: ['stem'] })) ||
    (sight.survey.lengthLeft < 150 &&
      tendMould(player, sight.survey, lines, { kind: 'rotifer', needs: ['stem'], count: 3 })) ||
    farmDrop(player, sight, lines.length) ||
    (!lines.at(-1).spring.buried && hurryLoop(player, sight.survey, lines.at(-1).spring))
  );
}

export const pond = {
  saveFor: {
    pond_beacons: 'beacon',
    pond_hydra: 'hydra',
    pond_blooms: 'nerve_net',
    pond_unearth: 'totipotence',
  },
  move(player, sight) {
    const { survey, status } = sight;
    if (!survey.blooms) return returnToDrop(player, sight);
    const plans = planTrails(survey);
    return (
      clearNonsense(player, survey, plans) ||
      giveUpOnMould(player, sight) ||
      build(player, sight, plans, STEPS[status.goal.key]) ||
      shoo(player, survey, status.goal.key === 'pond_grazers') ||
      (status.goal.key !== 'pond_harvest' && farmByHand(player, sight)) ||
      harvestByHand(player, sight)
    );
  },
};
