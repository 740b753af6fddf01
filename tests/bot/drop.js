// How the bot plays the Drop, and how it improves it on its return.
import { clearNonsense, featuresOf, loopOver, nurse, sweepStrays, tendLine, topUpLine } from './farming.js';
import { bearing, circle, polar } from './geometry.js';
import { feedersOf, giveUpOnMould, tendMould } from './moulding.js';

const LINES_BY_GOAL = {
  tap: 1,
  evolve: 1,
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
    tendMould(player, survey, lines, { kind: 'rotifer', needs: ['stem'], count: Math.ceil(count / 3) }) ||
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

export const drop = {
  saveFor: { rotifer: 'rotifer' },
  move(player, sight) {
    const { survey, status } = sight;
    const [spring] = featuresOf(survey, 'spring');
    if (status.goal.key in LINES_BY_GOAL) return farmDrop(player, sight, LINES_BY_GOAL[status.goal.key]);
    if (status.goal.key === 'neighbour') {
      return player.act('inspect', 5, { type: 'discover', id: player.game.ask('wild').wild[0].id });
    }
    if (status.goal.key === 'circle') return !loopOver(survey, spring) && stirCircles(player, survey, spring);
    return clearNonsense(player, survey, []) || nurse(player, survey, spring);
  },
};
