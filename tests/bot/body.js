// How the bot plays the Body.
import { exposedPoint, featuresOf, nucleusOf } from './farming.js';
import { cellsOf, distance, gapTo, least, lengthOf, nearest, pointsOf } from './geometry.js';
import { barestPlace, flowingPoints, planVessel, vesselTo } from './vessels.js';

const UNITS_PER_PRESSURE = 3.9; // how far one hundredth of pressure carries
const WORTH_A_HEART = 45; // pressure below which a Heart is worth planting
const WORTH_A_VESSEL = 7; // in units of bare vessel bank
const RUB_SPEED = 110;
const DISH_PATIENCE_SECONDS = 15; // with a mould there that takes nothing

/** The letters of the survey's rows that a goal is about. Any other goal is served by growth anywhere. */
const PARTS = { body_trunk: 't', body_legs: 'l', body_head: 'he', body_gills: 'g', body_tail: 'x' };

const ofKind = ({ moulds }, kind) => moulds.filter((mould) => mould.kind === kind);

/** Its newest design, or else the axolotl. */
function choose(player, { status, survey }) {
  const [spring] = featuresOf(survey, 'spring');
  const founder = status.cells < 4 && cellsOf(player.game).find(({ id }) => id === 1);
  if (!founder || distance(founder, spring) < spring.r + 8) return false;
  const own = player.game.ask('designs').designs.findLast(({ starter }) => !starter);
  return (
    player.act('choose', 10, { type: 'grow', design: own?.name ?? 'axolotl' }) ||
    player.drag('herd', [founder, spring], 30)
  );
}

function rub(player, { status, survey }) {
  const pinch = survey.stalls.find(({ cause }) => cause === 'shut');
  const place = pinch ?? (status.goal.key === 'body_rub' && status.goal.target);
  if (!place || (!pinch && status.seconds < player.memory.get('rubbed') + 5)) return false;
  player.memory.set('rubbed', status.seconds);
  const vessel = least(survey.currents, (current) => gapTo(current, place));
  player.look(2);
  return player.drag(
    'rub',
    pointsOf(vessel).filter((_, i, all) => i % 5 === 0 || i === all.length - 1),
    RUB_SPEED,
  );
}

/** Erases a Heart that cannot work, and a vessel that lies mostly outside the outline. */
function tidy(player, { survey }) {
  const stall = survey.stalls.find(({ cause }) => cause === 'no-vessel' || cause === 'no-supply');
  if (stall) return player.erase(nearest(survey.moulds, stall));
  const { rows, plotSize } = survey.body;
  const isInside = ({ x, y }) =>
    rows[Math.floor(y / plotSize + rows.length / 2)]?.[Math.floor(x / plotSize + rows[0].length / 2)]?.trim();
  const stray = survey.currents.find(
    (current) => pointsOf(current).filter(isInside).length < 0.7 * current.points.length,
  );
  return Boolean(stray) && player.erase(exposedPoint(survey, stray));
}

/** Plants a Heart at `place`. If there is none to spare, it takes up the one that is furthest away. */
function plantHeart(player, { status, survey }, place) {
  if (survey.plantable.includes('heart')) return player.plant('heart', place);
  const hearts = ofKind(survey, 'heart');
  const isStuck = status.seconds > player.memory.get('built') + 30 && hearts.length > 0;
  return isStuck && player.erase(least(hearts, (heart) => -distance(heart, place)));
}

/** Draws as much of a vessel as will flow, or first plants the Heart that the rest needs. */
function extend(player, sight, what, points) {
  const { status, survey } = sight;
  const [start] = points;
  const reach = UNITS_PER_PRESSURE * start.pressure;
  const isShort = lengthOf(points) > 1.15 * reach;
  const lacksLength = lengthOf(points) > survey.lengthLeft - 40;
  if ((isShort && start.pressure < WORTH_A_HEART) || lacksLength) {
    const hearts = ofKind(survey, 'heart');
    if (hearts.some(({ awake }) => !awake)) return false;
    const sites = flowingPoints(survey).filter(
      (point) => point.pressure > 6 && hearts.every((heart) => distance(heart, point) > 60),
    );
    if (sites.length > 0 && plantHeart(player, sight, nearest(sites, start))) return true;
  }
  const most = Math.min(isShort ? 0.9 * reach : Infinity, survey.lengthLeft - 40);
  const drawn = points.filter((_, i) => lengthOf(points.slice(0, i + 1)) <= most);
  if (lengthOf(drawn) < (drawn.length < points.length ? 60 : 10) || !player.draw(what, drawn)) return false;
  player.memory.set('built', status.seconds);
  player.look(1);
  return true;
}

/** Leads a vessel to the nucleus, and to any minerals that the flow has come near. */
function tap(player, sight) {
  const { survey, status } = sight;
  const flowing = flowingPoints(survey).slice(1);
  const gap = (place) => (flowing.length > 0 ? distance(nearest(flowing, place), place) : Infinity);
  const [first, ...others] = featuresOf(survey, 'minerals');
  const wantsShell = !['body_vessel', 'body_branch', 'body_rub'].includes(status.goal.key);
  const places = [
    nucleusOf(survey),
    ...(wantsShell ? [first, ...others.filter((zone) => gap(zone) < 110)] : []),
  ];
  const untapped = places.find((place) =>
    survey.currents.every((vessel) => gapTo(vessel, place) > place.r - 7),
  );
  return Boolean(untapped) && extend(player, sight, `vessel to ${untapped.kind}`, vesselTo(survey, untapped));
}

function fill(player, sight) {
  const { key } = sight.status.goal;
  if (['body_vessel', 'body_rub'].includes(key)) return false;
  const plan = planVessel(sight.survey, (letter) => ((PARTS[key]?.includes(letter) ?? true) ? 1 : 0.15));
  return plan?.gain > WORTH_A_VESSEL && extend(player, sight, 'vessel', plan.points);
}

function firstHeart(player, { status, survey }) {
  const isDue = status.goal.key === 'body_heart' && ofKind(survey, 'heart').length === 0;
  if (!isDue || !survey.plantable.includes('heart')) return false;
  const sites = flowingPoints(survey).filter(({ pressure }) => pressure > 15);
  return player.plant('heart', nearest(sites, barestPlace(survey)));
}

/** Keeps two nurses, and moves one that has run out of work. */
function tendNurses(player, { status, survey }) {
  const nurses = ofKind(survey, 'nurse');
  const isDue = status.goal.key === 'body_nursery' || nurses.length > 0;
  if (!isDue || status.seconds < player.memory.get('nursed') + 20) return false;
  const gap = barestPlace(survey, nurses);
  const idle = nurses.find(({ awake, employed }) => awake && !employed);
  const wantsMore = nurses.length < 2 && survey.plantable.includes('nurse');
  if (!gap || !(idle || wantsMore)) return false;
  player.memory.set('nursed', status.seconds);
  if (idle) return player.drag('carry', [idle, gap], 90);
  const sites = flowingPoints(survey).filter(({ pressure }) => pressure > 15);
  return player.plant('nurse', nearest(sites, gap));
}

/** On the loops that lie over springs, one after another, until one has the cells to spare. */
function giveDishAHeart(player, { survey, status }) {
  const springs = featuresOf(survey, 'spring').toSorted((a, b) => b.taken - a.taken);
  const [heart] = ofKind(survey, 'heart');
  if (heart?.awake) return !heart.working && player.drag('carry', [heart, nearest(springs, heart)], 40);
  if (heart) {
    const lacks = Object.values(heart.lacks).reduce((sum, count) => sum + count, 0);
    if (lacks !== player.memory.get('heart')?.lacks)
      player.memory.set('heart', { lacks, since: status.seconds });
    return status.seconds > player.memory.get('heart').since + DISH_PATIENCE_SECONDS && player.erase(heart);
  }
  const tries = player.memory.get('tries') ?? 0;
  player.memory.set('tries', tries + 1);
  const spring = springs[tries % springs.length];
  const loop = least(survey.currents, (current) => gapTo(current, spring));
  const far = loop?.closed ? least(pointsOf(loop), (point) => -distance(point, spring)) : spring;
  return player.plant('heart', far);
}

export const body = {
  saveFor: { body_line: 'lining', body_heart: 'heart', body_nursery: 'wet_nurses' },
  move(player, sight) {
    if (!sight.survey.body) return giveDishAHeart(player, sight);
    if (!player.memory.has('built')) player.memory.set('built', sight.status.seconds);
    if (sight.survey.body.whole) return false;
    if (choose(player, sight)) return true;
    if (sight.status.goal.key === 'body_settle') return false;
    return [tidy, rub, tap, firstHeart, tendNurses, fill].some((step) => step(player, sight));
  },
};
