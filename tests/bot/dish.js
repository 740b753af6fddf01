// How the bot plays the Dish.
import { farmDrop } from './drop.js';
import {
  clearNonsense,
  featuresOf,
  hazards,
  isAffordable,
  loopOver,
  nucleusOf,
  nurse,
  sweepStrays,
  tendLine,
  topUpLine,
} from './farming.js';
import { bearing, distance, least, nearest, pointsOf, polar } from './geometry.js';
import { feedersOf, giveUpOnMould, leadTo, stretchesOf, tendMould } from './moulding.js';
import { route } from './route.js';

const ROTIFERS = { kind: 'rotifer', needs: ['stem'], count: 4 };
const WORM = { kind: 'worm', needs: ['muscle'] };
const BORER = { kind: 'borer', needs: ['shell', 'muscle'] };
const SPONGE = { kind: 'sponge', needs: ['shell', 'leaf'] };

/** What each goal asks for: how many of the planned lines, which organism, and any current of its own. */
const STEPS = {
  dish_loop: { lines: 1 },
  leaves: { lines: 2 },
  amoeba: { lines: 2, mould: { kind: 'amoeba', needs: ['leaf', 'stem'] } },
  muscles: { lines: 3 },
  more_current: { lines: 3, mould: ROTIFERS },
  bridge: { lines: 3, mould: WORM, extra: crossLanes },
  shells: { lines: 4 },
  borer: { lines: 5, mould: BORER },
  rich_spring: { lines: 5, mould: BORER },
  nerves: { lines: 5, extra: squeezeNerves },
  sort: { lines: 6, mould: SPONGE, extra: sortLane },
  dish_gate: { lines: 8, mould: BORER },
};

/** The nursery by the nucleus, and then each zone with the nearest good spring that is left. */
export function planLines(survey) {
  const [nursery, ...springs] = featuresOf(survey, 'spring');
  const [lights, vents, minerals] = ['light', 'vent', 'minerals'].map((kind) => featuresOf(survey, kind));
  const lines = [{ spring: nursery }];
  for (const zone of [lights[0], vents[0], minerals[0], minerals[1], lights[1], vents[1]]) {
    const free = springs.filter((spring) => lines.every((line) => line.spring !== spring));
    const wantsRich = zone === minerals[1];
    const good = free.filter(({ rate }) => (wantsRich ? rate > nursery.rate : rate === nursery.rate));
    lines.push({ spring: nearest(good, zone), zone });
  }
  // While the gate is being held, one more spring is still good for biomass.
  const spare = springs.filter((spring) => !spring.buried && lines.every((line) => line.spring !== spring));
  return [...lines, { spring: nearest(spare, nucleusOf(survey)) }];
}

/** The current that the bot drew for the goal in hand. */
const extraOf = (player, { status, survey }) =>
  survey.currents.find(({ id }) => id === player.memory.get(status.goal.key));

function drawExtra(player, { status }, drawn) {
  if (drawn) player.memory.set(status.goal.key, player.game.ask('survey').currents.at(-1).id);
  return drawn;
}

/** A second branch from the nursery, over the Leaves and into the far side of the nucleus. */
function crossLanes(player, sight, lines) {
  const { survey } = sight;
  const loop = loopOver(survey, lines[0].spring);
  const [leaves] = stretchesOf(survey, lines, 'leaf');
  if (extraOf(player, sight) || !loop || !leaves?.points.length) return false;
  const nucleus = nucleusOf(survey);
  const over = least(leaves.points, (point) => Math.abs(distance(point, nucleus) - 60));
  const start = nearest(pointsOf(loop), over);
  const beyond = polar(over, bearing(start, over), 24);
  const costly = hazards(survey, { except: [nucleus] });
  const way = [start, over, ...route(survey, [beyond], { ...nucleus, r: nucleus.r - 2 }, { costly })];
  return isAffordable(survey, way) && drawExtra(player, sight, player.draw('crossing', way));
}

function squeezeNerves(player, sight, lines) {
  const { survey } = sight;
  const [muscles] = stretchesOf(survey, lines, 'muscle');
  if (extraOf(player, sight) || !muscles?.points.length) return false;
  const place = muscles.points[Math.floor(muscles.points.length / 3)];
  return drawExtra(player, sight, leadTo(player, survey, lines, 'leaf', place, { except: [muscles.branch] }));
}

/** Forks the rich spring's mixed lane, and carries the Sponge there. */
function sortLane(player, sight, lines) {
  const { survey } = sight;
  const fork = extraOf(player, sight);
  const sponge = survey.moulds.find(({ kind, awake }) => kind === 'sponge' && awake);
  if (fork)
    return Boolean(sponge) && !sponge.working && player.drag('carry', [sponge, pointsOf(fork)[0]], 40);
  const mixed = stretchesOf(survey, lines, 'shell').at(-1);
  if (!mixed?.points.length) return false;
  const nucleus = nucleusOf(survey);
  const costly = hazards(survey, { except: [nucleus] });
  const way = route(survey, [mixed.points[1]], { ...nucleus, r: nucleus.r - 2 }, { costly });
  return isAffordable(survey, way) && drawExtra(player, sight, player.draw('fork', way));
}

export const dish = {
  saveFor: { amoeba: 'amoeba', more_current: 'rotifer_pair', bridge: 'worm', borer: 'borer', sort: 'sponge' },
  move(player, sight) {
    const { survey, status } = sight;
    const goal = status.goal.key;
    if (goal === 'improve_drop') return farmDrop(player, sight, 4);
    const all = planLines(survey);
    if (goal === 'regrow') return clearNonsense(player, survey, []) || nurse(player, survey, all[0].spring);

    const { mould, extra } = STEPS[goal];
    const lines = all.slice(0, STEPS[goal].lines);
    return (
      clearNonsense(player, survey, all, [...feedersOf(survey), extraOf(player, sight)]) ||
      giveUpOnMould(player, sight) ||
      (survey.lengthLeft < 450 && tendMould(player, survey, lines, ROTIFERS)) ||
      (mould && tendMould(player, survey, lines, mould)) ||
      extra?.(player, sight, lines) ||
      lines.some((line) => tendLine(player, survey, line)) ||
      lines.some((line) => topUpLine(player, survey, line)) ||
      sweepStrays(player, survey)
    );
  },
};
