// How the bot plays the Dish.
import { farmDrop } from './drop.js';
import { clearNonsense, featuresOf, nurse, sweepStrays, tendLine, topUpLine } from './farming.js';
import { distance, least, nearest } from './geometry.js';
import { feedersOf, giveUpOnMould, leadTo, stretchesOf, tendMould } from './moulding.js';

/** What each goal asks for: how many of the lines below, and which organism. */
const STEPS = {
  dish_loop: { lines: 1 },
  leaves: { lines: 2 },
  amoeba: { lines: 2, mould: { kind: 'amoeba', needs: ['leaf', 'stem'] } },
  muscles: { lines: 3 },
  worm: { lines: 3, mould: { kind: 'worm', needs: ['muscle'] } },
  shells: { lines: 4 },
  borer: { lines: 4, mould: { kind: 'borer', needs: ['shell', 'muscle'] } },
  nerves: { lines: 5 },
  sponge: { lines: 5, mould: { kind: 'sponge', needs: ['shell', 'leaf'] } },
  dish_gate: { lines: 7 },
};

/** The nursery by the nucleus, and then each zone with the nearest spring that is left. */
function planLines(survey) {
  const [nursery, ...springs] = featuresOf(survey, 'spring');
  const zones = [0, 1].flatMap((i) =>
    ['light', 'vent', 'minerals'].map((kind) => featuresOf(survey, kind)[i]),
  );
  const richest = springs.filter((spring) => spring.rate >= nursery.rate);
  const lines = [{ spring: nursery }];
  for (const zone of zones) {
    const free = richest.filter((spring) => lines.every((line) => line.spring !== spring));
    // The first three lines are built before there is a Borer.
    const open = lines.length <= 3 ? free.filter((spring) => spring.rate === nursery.rate) : free;
    lines.push({ spring: nearest(open, zone), zone });
  }
  return lines;
}

const mergersOf = (survey) => survey.currents.filter((current) => current.parent && current.outlet);

function squeezeNerves(player, survey, lines) {
  const [leaves, muscles] = ['leaf', 'muscle'].map((kind) => stretchesOf(survey, lines, kind));
  if (mergersOf(survey).length > 0 || leaves.length === 0 || muscles.length === 0) return false;
  const from = leaves.flatMap(({ points }) => points);
  const upstream = muscles[0].points.slice(0, Math.ceil(muscles[0].points.length / 2));
  const place = least(upstream, (point) => distance(nearest(from, point), point));
  return leadTo(player, survey, lines, 'leaf', place, { except: [muscles[0].branch] });
}

export const dish = {
  saveFor: { amoeba: 'amoeba', muscles: 'rotifer_pair', worm: 'worm', borer: 'borer', sponge: 'sponge' },
  move(player, sight) {
    const { survey, status } = sight;
    const goal = status.goal.key;
    if (goal === 'improve_drop') return farmDrop(player, sight, 4);
    const all = planLines(survey);
    if (goal === 'regrow') return clearNonsense(player, survey, []) || nurse(player, survey, all[0].spring);

    const lines = all.slice(0, STEPS[goal].lines);
    const kept = [...feedersOf(survey), ...(goal === 'nerves' ? mergersOf(survey) : [])];
    const borer = goal === 'dish_gate' && all.some(({ spring }) => spring.buried) && STEPS.borer.mould;
    const mould = STEPS[goal].mould ?? borer;
    return (
      clearNonsense(player, survey, all, kept) ||
      giveUpOnMould(player, sight) ||
      (survey.lengthLeft < 400 &&
        tendMould(player, survey, lines, { kind: 'rotifer', needs: ['stem'], count: 4 })) ||
      (mould && tendMould(player, survey, lines, mould)) ||
      (goal === 'nerves' && squeezeNerves(player, survey, lines)) ||
      lines.some((line) => tendLine(player, survey, line)) ||
      lines.some((line) => topUpLine(player, survey, line)) ||
      sweepStrays(player, survey)
    );
  },
};
