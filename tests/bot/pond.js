// How the bot plays the Pond.
import { hasDesign, improve, refit } from './designing.js';
import { farmDrop } from './drop.js';
import { exposedPoint, featuresOf, herdStems, isAffordable, loopOver, nucleusOf } from './farming.js';
import { bearing, distance, gapTo, least, nearest, pointsOf, polar } from './geometry.js';
import { giveUpOnMould, tendMould } from './moulding.js';
import { route } from './route.js';

const MIDDLE = { x: 0, y: 0 };
const HERD_SPEED = 34;
const SWIPE_SPEED = 150;
const FLOCK_SQUARE = 40;
const NURSERY_DISTANCE = 68; // from the middle, past the vent

const GREAT = 4; // among the blooms

const HERALD = { from: 'beacon', name: 'Herald', changes: ['streamline it', 'draw it out by half'] };
const LIGHTER = { from: 'Barge', name: 'Lighter', changes: ['draw it out by half'] };
const FANG = { from: 'hydra', name: 'Fang', changes: ['give it teeth'] };
const CORACLE = { from: 'ferry', name: 'Coracle', changes: ['round it out'] };
const SPEEDING = ['give it tails', 'line it with Leaves'];
const TRAWLER = { from: 'Coracle', name: 'Trawler', changes: SPEEDING, racing: SPEEDING };

/** What each goal asks for: how many blooms are farmed, and how many of each organism. */
const STEPS = {
  pond_regrow: { blooms: 0 },
  pond_trail: { blooms: 1 },
  pond_herd: { blooms: 1 },
  pond_nerves: { blooms: 2 },
  pond_harvest: { blooms: 2 },
  pond_beacons: { blooms: 2, call: 2 },
  pond_grazers: { blooms: 2, call: 2 },
  pond_hydra: { blooms: 2, call: 2, guard: 2 },
  pond_blooms: { blooms: 4, call: 4, guard: 2 },
  pond_unearth: { blooms: 4, call: 4, guard: 2 },
  pond_wanderer: { blooms: 5, call: 5, guard: 5, isLate: true },
  pond_rival: { blooms: 5, call: 5, guard: 5, isLate: true, fights: true },
  pond_gate: { blooms: 5, call: 5, guard: 5, isLate: true },
};

/** The first bloom keeps the trail that it was taught on, until late. */
const isTrawled = (style, step, bloom) => style.trawled.includes(bloom) && (bloom > 0 || step.isLate);

/** Bearings for `count` more spokes, each in the middle of the widest gap that is left. */
function gapsBetween(bearings, count) {
  if (count === 0) return [];
  const sorted = bearings.toSorted((a, b) => a - b);
  const gaps = sorted.map((from, i) => ({ from, width: (sorted[i + 1] ?? sorted[0] + 2 * Math.PI) - from }));
  const { from, width } = least(gaps, (gap) => -gap.width);
  return [from + width / 2, ...gapsBetween([...bearings, from + width / 2], count - 1)];
}

/**
 * A spoke through each small round, the second by way of the zones, and two more toward the empty shores for the
 * great bloom. A bloom that a ferry has taken over needs none.
 */
function planTrails(survey, style, step) {
  const zones = ['light', 'vent'].map((kind) => featuresOf(survey, kind)[0]);
  const rounds = survey.blooms.slice(0, Math.min(step.blooms, GREAT)).map(({ round }) => round);
  const spokes = rounds.map((round, i) => [
    polar(round, bearing(MIDDLE, round), 0.6 * round.r),
    ...(i === 1 ? zones : []),
  ]);
  const shores = step.blooms > GREAT && !isTrawled(style, step, GREAT) ? 2 : 0;
  const bearings = rounds.filter((_, i) => !isTrawled(style, step, i)).map((round) => bearing(MIDDLE, round));
  return [
    ...spokes.filter((_, i) => !isTrawled(style, step, i)),
    ...gapsBetween(bearings, shores).map((angle) => [polar(MIDDLE, angle, 300)]),
  ];
}

const trailAlong = (survey, plan) =>
  survey.currents.find(
    (trail) =>
      distance(pointsOf(trail).at(-1), MIDDLE) < nucleusOf(survey).r &&
      plan.every((place) => gapTo(trail, place) < 30),
  );

function wayHome(survey, [start, ...stops]) {
  const step = (way, { x, y }) => [
    ...way,
    ...route(survey, way.slice(-1), { x, y }, { clearance: 14, straight: true }).slice(1),
  ];
  return [...stops, MIDDLE].reduce(step, [start]);
}

function clearNonsense(player, survey, plans) {
  const wanted = plans.map((plan) => trailAlong(survey, plan));
  const nonsense = survey.currents.find((current) => !wanted.includes(current));
  return Boolean(nonsense) && player.erase(exposedPoint(survey, nonsense));
}

/** Plants one more of `kind`, up to `count` with that job, at the first of the `sites` where no mould is filling. */
function plant(player, survey, { kind, job, count = 0 }, sites) {
  const ours = survey.moulds.filter((mould) => mould.job === job);
  if (ours.length >= count || !survey.plantable.includes(kind)) return false;
  const site = sites.find((place) =>
    survey.moulds.every((mould) => mould.awake || distance(mould, place) > 30),
  );
  return Boolean(site) && player.plant(kind, site);
}

/** Plants each ferry on its bloom. Tails and Leaves wait until Stems will do for them, since the light gives too few. */
function trawl(player, { survey, style }, step, stemsWillDo) {
  const blooms = survey.blooms.slice(0, step.blooms).filter((_, i) => isTrawled(style, step, i));
  if (blooms.length === 0) return false;
  if (!hasDesign(player, CORACLE.name)) return improve(player, CORACLE);
  const filling = survey.moulds.filter(({ job, awake }) => job === 'ferry' && !awake);
  const crew = (bloom) =>
    bloom.ferries + filling.filter((mould) => nearest(survey.blooms, mould) === bloom).length;
  const wanted = (bloom) => (step.isLate ? 2 + (bloom === survey.blooms[GREAT]) : 1);
  const short = blooms.filter((bloom) => crew(bloom) < wanted(bloom) && bloom.stall !== 'no-flock');
  const kind = (hasDesign(player, TRAWLER.name) ? TRAWLER : CORACLE).name;
  return (
    (stemsWillDo && refit(player, survey, TRAWLER)) ||
    plant(
      player,
      survey,
      { kind, job: 'ferry', count: Infinity },
      short.reverse().toSorted((a, b) => crew(a) - crew(b)),
    )
  );
}

/** Brings a flock to a ferry's mould that its bloom has left behind. */
function feedFerry(player, survey) {
  const mould = survey.moulds.find(({ job, awake }) => job === 'ferry' && !awake);
  const isLeft = mould && survey.blooms.every((bloom) => distance(bloom, mould) > bloom.r + 10);
  return Boolean(isLeft) && herdTo(player, survey, mould);
}

function build(player, sight, plans, step) {
  const { survey } = sight;
  const trails = plans.map((plan) => trailAlong(survey, plan));
  const missing = trails.includes(undefined) && wayHome(survey, plans[trails.indexOf(undefined)]);
  if (missing && isAffordable(survey, missing)) return player.draw('trail', missing);

  const siteOn = (trail) =>
    least(pointsOf(trail), (point) => Math.abs(distance(point, MIDDLE) - NURSERY_DISTANCE));
  const busy = trails.filter((trail) => trail?.rate > 10).map(siteOn);
  const warm = trails.filter((trail, i) => trail && plans[i].length > 1).map(siteOn);
  const flocks = survey.blooms.filter(({ stall }) => stall !== 'no-flock');
  const stemsWillDo = player.game
    .ask('evolutions')
    .evolutions.some(({ key, state }) => key === 'totipotence' && state === 'owned');
  const sites = stemsWillDo ? [...busy, ...flocks] : warm;
  const isGrowing = survey.moulds.some((mould) => mould.job === 'drive' && !mould.awake);
  return (
    plant(player, survey, { kind: 'beacon', job: 'call', count: step.call }, sites) ||
    (missing &&
      !isGrowing &&
      plant(player, survey, { kind: 'rotifer', job: 'drive', count: Infinity }, [...busy, ...flocks])) ||
    (step.call > 2 && refit(player, survey, HERALD)) ||
    trawl(player, sight, step, stemsWillDo) ||
    (step.fights && refit(player, survey, FANG)) ||
    plant(
      player,
      survey,
      { kind: hasDesign(player, FANG.name) ? FANG.name : 'hydra', job: 'guard', count: step.guard },
      sites,
    )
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

/** Drags the rival from a bloom that has no guard to the nearest that has. */
function baitRival(player, { rival, blooms }) {
  const bloom = rival && blooms.find(({ stall, hydra }) => stall === 'rival' && !hydra);
  const guarded = blooms.filter(({ hydra }) => hydra);
  return Boolean(bloom) && guarded.length > 0 && player.drag('carry', [rival, nearest(guarded, rival)], 60);
}

/** What is left for the hand: the blooms that no Beacon rides. */
function farmByHand(player, { status, survey }) {
  const blooms = survey.blooms.filter((bloom) => !bloom.beacon).reverse();
  if (status.goal.key === 'pond_regrow') {
    if (status.cells > 100) return herdTo(player, survey, blooms[0]);
    const { x, y } = player.game.cells();
    const isThere = distance({ x: x[0], y: y[0] }, blooms[0]) < blooms[0].r / 2;
    return !isThere && player.drag('herd', [{ x: x[0], y: y[0] }, blooms[0]], HERD_SPEED / 2);
  }
  return blooms.some((bloom) =>
    bloom.stall === 'no-flock'
      ? herdTo(player, survey, bloom)
      : !bloom.ferries && sweepFry(player, survey, bloom),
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
    lines.some(({ spring }) => spring.buried) && sight.survey.moulds.every(({ job }) => job !== 'dig');
  return (
    (needsBorer && tendMould(player, sight.survey, lines, { kind: 'borer', needs: ['stem'] })) ||
    (sight.survey.lengthLeft < 320 &&
      tendMould(player, sight.survey, lines, { kind: 'rotifer', job: 'drive', needs: ['stem'], count: 3 })) ||
    farmDrop(player, sight, lines.length) ||
    (!lines.at(-1).spring.buried &&
      (hurryLoop(player, sight.survey, lines.at(-1).spring) || refit(player, sight.survey, LIGHTER)))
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
    const step = STEPS[status.goal.key];
    const plans = planTrails(survey, sight.style, step);
    return (
      clearNonsense(player, survey, plans) ||
      giveUpOnMould(player, sight) ||
      build(player, sight, plans, step) ||
      feedFerry(player, survey) ||
      (step.fights && baitRival(player, survey)) ||
      shoo(player, survey, status.goal.key === 'pond_grazers') ||
      (status.goal.key !== 'pond_harvest' && farmByHand(player, sight)) ||
      harvestByHand(player, sight)
    );
  },
};
