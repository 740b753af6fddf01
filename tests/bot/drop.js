// How the bot plays the Drop, and how it improves it on its return.
import { refit } from './designing.js';
import {
  clearNonsense,
  featuresOf,
  loopOver,
  nucleusOf,
  nurse,
  sweepStrays,
  tendLine,
  topUpLine,
} from './farming.js';
import { bearing, circle, distance, polar } from './geometry.js';
import { feedersOf, giveUpOnMould, tendMould } from './moulding.js';

const LINES_BY_GOAL = {
  tap: 1,
  evolve: 1,
  ferry: 1,
  ferry_route: 1,
  redraw: 2,
  second_spring: 2,
  rotifer: 2,
  dive: 2,
  third_spring: 3,
  drop_gate: 3,
};

/** Farms as many springs as `count`, with as many Rotifers as it may have. */
export function farmDrop(player, sight, count) {
  const { survey } = sight;
  const all = featuresOf(survey, 'spring').map((spring) => ({ spring }));
  const lines = all.slice(0, count);
  return (
    clearNonsense(player, survey, all, feedersOf(survey)) ||
    giveUpOnMould(player, sight) ||
    lines.some((line) => tendLine(player, survey, line)) ||
    tendMould(player, survey, lines, {
      kind: 'rotifer',
      job: 'drive',
      needs: ['stem'],
      count: Math.ceil(count / 3),
    }) ||
    lines.some((line) => topUpLine(player, survey, line)) ||
    sweepStrays(player, survey)
  );
}

function stirCircles(player, survey, spring) {
  if (survey.currents.length > 0) return clearNonsense(player, survey, []);
  const radius = 2.6 * spring.r;
  const centre = polar(spring, bearing({ x: 0, y: 0 }, spring), radius);
  return player.drag('circle', circle(centre, radius, { turns: 2.2, start: bearing(centre, spring) }), 30);
}

const BARGE = {
  from: 'ferry',
  name: 'Barge',
  changes: ['scoop out its belly', 'draw it out', 'trim its ends'],
};

/** The next gesture toward a ferry that plies from the rip to the nucleus, in a better body once it is asked for. */
function tendFerry(player, { status, survey }) {
  const [rip] = featuresOf(survey, 'rip');
  const ferries = survey.moulds.filter(({ job }) => job === 'ferry');
  const ferry =
    ferries.find(({ to }) => to.length > 0) ?? ferries.find((each) => distance(each, rip) < rip.r + 10);
  if (!ferry && ferries.length > 0) return player.erase(ferries[0]);
  if (!ferry) return survey.plantable.includes('ferry') && player.plant('ferry', rip);
  if (!ferry.awake) return false;
  if (ferry.to.length === 0) return player.drag('show route', [ferry, nucleusOf(survey)], 30);
  return status.goal.key === 'redraw' && refit(player, survey, BARGE);
}

/** A new ferry in the rip takes up the route of the first. */
function addFerry(player, { survey, style }) {
  const [rip] = featuresOf(survey, 'rip');
  const ferries = survey.moulds.filter(({ job }) => job === 'ferry');
  const wanted = rip && survey.plantable.includes(BARGE.name) && ferries.length < (style.ripFerries ?? 0);
  return Boolean(wanted) && player.plant(BARGE.name, rip);
}

export const drop = {
  saveFor: { ferry: 'ferry', rotifer: 'rotifer' },
  move(player, sight) {
    const { survey, status } = sight;
    const [spring] = featuresOf(survey, 'spring');
    const ferried = ['ferry', 'ferry_route', 'redraw'].includes(status.goal.key) && tendFerry(player, sight);
    if (status.goal.key in LINES_BY_GOAL)
      return ferried || farmDrop(player, sight, LINES_BY_GOAL[status.goal.key]) || addFerry(player, sight);
    if (status.goal.key === 'neighbour') {
      return player.act('inspect', 5, { type: 'discover', id: player.game.ask('wild').wild[0].id });
    }
    if (status.goal.key === 'circle') return !loopOver(survey, spring) && stirCircles(player, survey, spring);
    return clearNonsense(player, survey, []) || nurse(player, survey, spring);
  },
};
