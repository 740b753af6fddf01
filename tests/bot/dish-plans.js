// Which spring the bot leads through which zone. A plan lists its lines in the order in which they are built.
import { featuresOf } from './farming.js';
import { distance, least, nearest, polar } from './geometry.js';

/** A format 1 Dish has two vents, and asks for Muscles instead of Nerves. */
export const isOldDish = (survey) => featuresOf(survey, 'vent').length > 1;

/** The nursery by the nucleus, and then each zone with the nearest good spring that is left. */
function planOldDish(survey, goal) {
  const [nursery, ...springs] = featuresOf(survey, 'spring');
  const [lights, vents, minerals] = ['light', 'vent', 'minerals'].map((kind) => featuresOf(survey, kind));
  const lines = [{ spring: nursery }];
  for (const zone of [lights[0], vents[0], minerals[0], minerals[1], lights[1], vents[1]]) {
    const free = springs.filter((spring) => lines.every((line) => line.spring !== spring));
    const wantsRich = zone === minerals[1];
    const good = free.filter(({ rate }) => (wantsRich ? rate > nursery.rate : rate === nursery.rate));
    lines.push({ spring: nearest(good, zone), zone });
  }
  if (goal === 'nerves') lines[1].joins = lines[2];
  return lines;
}

/** Rings alone cannot meet, so one lane has to make the Nerves: half over the vent, and then through a light. */
function planSpokes(survey, [nursery, leaves, muscles, shells, cleft, rich]) {
  const spare = featuresOf(survey, 'spring')[3];
  const { zone: vent, spring } = muscles;
  const rim = polar(vent, Math.atan2(spring.y - vent.y, spring.x - vent.x), vent.r - 1);
  const nerves = { spring, by: rim, zone: nearest([leaves.zone, cleft.zone], vent) };
  return [nursery, leaves, shells, rich, { spring: spare, zone: cleft.zone }, nerves];
}

/** A bot that `lacksNerves` has them ride all the way home, which gives more Leaves and Muscles time to meet. */
export function planDish(survey, style, goal, lacksNerves = false) {
  if (isOldDish(survey)) return planOldDish(survey, goal);
  const [nursery, home, cleft, , quarry, rich, lagoon] = featuresOf(survey, 'spring');
  const [lights, [vent], minerals] = ['light', 'vent', 'minerals'].map((kind) => featuresOf(survey, kind));
  const line = (spring, zone, product) => ({
    spring,
    zone,
    isNursed: style.nurses || spring === cleft,
    isFerried: style.ferried.includes(product),
  });
  const muscles = line(lagoon, vent, 'nerve');
  const leaves = [line(home, lights[0], 'leaf'), line(cleft, lights[1], 'leaf')];
  const shells = [line(quarry, minerals[0], 'shell'), line(rich, minerals[1], 'shell')];
  const lines = [{ spring: nursery }, leaves[0], muscles, shells[0], leaves[1], shells[1]];
  if (style.spokesAlone && goal === 'dish_gate') return planSpokes(survey, lines);

  // The vent is far, so the Muscles go on past the strait, to where Leaves have had time to meet them.
  muscles.quayAt = 40;
  muscles.isFerried &&= !lacksNerves;
  if (['nerves', 'dish_gene', 'dish_gate', style.nurses && 'rich_spring'].includes(goal))
    Object.assign(
      least(leaves, ({ zone }) => distance(zone, vent)),
      { joins: muscles, isFerried: false },
    );
  return lines;
}
