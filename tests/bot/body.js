// How the bot plays the Body.
import { planLines } from './dish.js';
import { exposedPoint, featuresOf, nucleusOf, tendLine } from './farming.js';
import { cellsOf, circle, distance, gapTo, least, lengthOf, nearest, pointsOf } from './geometry.js';
import { giveUpOnMould, tendMould } from './moulding.js';
import { flowingPoints, planVessel, vesselTo } from './vessels.js';

const UNITS_PER_PRESSURE = 3.9; // how far one hundredth of pressure carries
const WORTH_A_HEART = 45; // pressure below which a Heart is worth planting
const WORTH_A_VESSEL = 7; // in units of bare vessel bank
const RUB_SPEED = 110;

/** The letters of the survey's rows that each goal is about. */
const PARTS = {
  body_branch: 't',
  body_line: 't',
  body_trunk: 't',
  body_heart: 'tl',
  body_legs: 'l',
  body_head: 'he',
  body_gills: 'g',
  body_tail: 'x',
  body_whole: 'tlhegx',
};

function feedFounder(player, { status, survey }) {
  const [spring] = featuresOf(survey, 'spring');
  const founder = status.cells < 4 && cellsOf(player.game).find(({ id }) => id === 1);
  return founder && distance(founder, spring) > spring.r + 8 && player.drag('herd', [founder, spring], 30);
}

function rub(player, { status, survey }) {
  const pinch = survey.stalls.find(({ cause }) => cause === 'shut');
  const place = pinch ?? (status.goal.key === 'body_rub' && status.goal.target);
  if (!place || (!pinch && status.seconds < player.memory.get('rubbed') + 25)) return false;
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
  const isStuck = status.seconds > player.memory.get('built') + 30 && survey.moulds.length > 0;
  return isStuck && player.erase(least(survey.moulds, (heart) => -distance(heart, place)));
}

/** Draws as much of a vessel as will flow, or first plants the Heart that the rest needs. */
function extend(player, sight, what, points) {
  const { status, survey } = sight;
  const [start] = points;
  const reach = UNITS_PER_PRESSURE * start.pressure;
  const isShort = lengthOf(points) > 1.15 * reach;
  const lacksLength = lengthOf(points) > survey.lengthLeft - 40;
  if ((isShort && start.pressure < WORTH_A_HEART) || lacksLength) {
    if (survey.moulds.some(({ awake }) => !awake)) return false;
    const sites = flowingPoints(survey).filter(
      (point) => point.pressure > 6 && survey.moulds.every((heart) => distance(heart, point) > 60),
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
  const wanted = PARTS[sight.status.goal.key];
  if (!wanted) return false;
  const plan = planVessel(sight.survey, (letter) => (wanted.includes(letter) ? 1 : 0));
  return plan?.gain > WORTH_A_VESSEL && extend(player, sight, 'vessel', plan.points);
}

function firstHeart(player, { status, survey }) {
  const isDue = status.goal.key === 'body_heart' && survey.moulds.length === 0;
  if (!isDue || !survey.plantable.includes('heart')) return false;
  const neck = { x: -280, y: 40 };
  const sites = flowingPoints(survey).filter(({ pressure }) => pressure > 10);
  return player.plant('heart', nearest(sites, neck));
}

function heal(player, { status }) {
  const { key, target } = status.goal;
  const canHeal = key === 'body_whole' && status.offers.every((offer) => offer.key !== 'healing');
  return canHeal && Boolean(target) && player.drag('heal', circle(target, 12, { turns: 3 }), 45);
}

function giveDishAHeart(player, sight) {
  const { survey, status } = sight;
  const lines = planLines(survey).slice(0, 2);
  const idle = survey.moulds.find(({ kind, awake, working }) => kind === 'heart' && awake && !working);
  if (idle && status.goal.target) return player.drag('carry', [idle, lines[0].spring], 40);
  return (
    giveUpOnMould(player, sight) ||
    tendMould(player, survey, lines, { kind: 'heart', needs: ['stem'] }) ||
    lines.some((line) => tendLine(player, survey, line))
  );
}

export const body = {
  saveFor: { body_line: 'lining', body_heart: 'heart' },
  move(player, sight) {
    if (!sight.survey.body) return giveDishAHeart(player, sight);
    if (!player.memory.has('built')) player.memory.set('built', sight.status.seconds);
    if (sight.survey.body.whole) return false;
    if (feedFounder(player, sight)) return true;
    if (sight.status.goal.key === 'body_settle') return false;
    return [tidy, rub, tap, firstHeart, fill, heal].some((step) => step(player, sight));
  },
};
