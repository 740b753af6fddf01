// How the bot plays the Dish.
import { hasDesign, refit } from './designing.js';
import { isOldDish, planDish } from './dish-plans.js';
import { farmDrop } from './drop.js';
import { clearNonsense, laneOf, nurse, sweepStrays, tendLine, topUpLine } from './farming.js';
import { staff } from './fleet.js';
import { pointsOf } from './geometry.js';
import { feedersOf, giveUpOnMould, tendMould } from './moulding.js';

const ROTIFERS = { kind: 'rotifer', job: 'drive', needs: ['stem'], count: 4 };
const BORER = { kind: 'borer', job: 'dig', needs: ['shell', 'muscle'] };
const FEEDING_SECONDS = 60; // after which it stops leading cells to a Borer's mould

const PATIENCE_SECONDS = 120; // at the gate, after which it tries what else it has

const DYNAMO = { from: 'rotifer', name: 'Dynamo', changes: ['draw it out by half', 'draw it out by half'] };
const BROODER = {
  from: 'nurse',
  name: 'Brooder',
  changes: ['give it a spine of Leaves', 'draw it out by half'],
};
const HAULER = { from: 'ferry', name: 'Hauler', changes: ['enlarge it'] };
const CLIPPER = {
  from: 'Hauler',
  name: 'Clipper',
  changes: ['give it tails', 'line it with Leaves'],
  racing: ['give it tails', 'line it with Leaves'],
};

/** How many of the planned lines each goal asks for. Any other has them all. */
const LINES = { regrow: 1, dish_loop: 1, leaves: 2, muscles: 3, shells: 4, cleft: 5, borer: 5 };

const plantOnStems = (player, survey, lines, kind) => () =>
  tendMould(player, survey, lines.slice(0, 1), { kind, needs: ['stem'], count: Infinity });

const isStruggling = (player, { goal, seconds }) =>
  goal.key === 'dish_gate' && seconds - player.goalBegan > PATIENCE_SECONDS;

/** The gate counts what zones make, so that is the side of the fork to fall back on. */
function swapToBrew(player, { status, style }) {
  if (style.spokesAlone || !isStruggling(player, status)) return false;
  const brew = player.game.ask('evolutions').evolutions.find(({ key }) => key === 'strong_brew');
  return brew.state === 'forgone' && player.buy(brew);
}

function tendCrews(player, { status, survey }, lines) {
  const springs = lines.filter((line) => line.isNursed && laneOf(survey, line)).map(({ spring }) => spring);
  const count = (lines.length > LINES.shells ? 2 : 1) + isStruggling(player, status);
  const quays = lines
    .filter((line) => line.isFerried && laneOf(survey, line))
    .map((line) => ({ ...pointsOf(laneOf(survey, line)).at(-1), count }));
  const flows = (kind) => survey.currents.some(({ riders }) => riders[kind] > 10);
  return (
    staff(player, survey, 'nurse', springs, plantOnStems(player, survey, lines, 'nurse')) ||
    (flows('leaf') && refit(player, survey, BROODER)) ||
    refit(player, survey, HAULER) ||
    (flows('leaf') && flows('muscle') && refit(player, survey, CLIPPER)) ||
    staff(player, survey, 'ferry', quays, plantOnStems(player, survey, lines, 'ferry'))
  );
}

/** With no current to bring a Borer its cells, it wakes a body of Stems, and redraws that as one. */
function raiseBorer(player, { survey }, lines) {
  const drawingOf = (name) => player.game.ask('designs').designs.find((each) => each.name === name)?.drawing;
  const draw = (like) =>
    player.act('design', 8, { type: 'design', name: 'Grub', job: 'dig', drawing: drawingOf(like) });
  const digger = survey.moulds.find(({ job }) => job === 'dig');
  if (!digger && !survey.plantable.includes('borer')) return false;
  if (digger && !digger.awake) return digger.kind === 'borer' && player.erase(digger);
  const isLarva = hasDesign(player, 'Grub') && !drawingOf('Grub').join().includes('s');
  if (digger) return digger.kind === 'Grub' && isLarva && draw('borer');
  return isLarva ? plantOnStems(player, survey, lines, 'Grub')() : draw('rotifer');
}

function dig(player, sight, lines, all) {
  const { survey, status, style } = sight;
  if (!all.some(({ spring }) => spring.buried) || lines.length < LINES.borer || status.goal.key === 'cleft')
    return false;
  const isFed = style.ferried.length === 0 && status.seconds - player.goalBegan < FEEDING_SECONDS;
  return isFed || isOldDish(survey)
    ? tendMould(player, survey, lines, BORER)
    : raiseBorer(player, sight, lines);
}

function findLength(player, survey, lines) {
  const lacks = lines.some((line) => !line.spring.buried && !laneOf(survey, line));
  if (!lacks || survey.lengthLeft > 420) return false;
  return tendMould(player, survey, lines, ROTIFERS) || refit(player, survey, DYNAMO);
}

function eraseCrews(player, { status, survey, style }) {
  const crew = survey.moulds.find(({ job }) => job === 'nurse' || job === 'ferry');
  return (
    Boolean(style.spokesAlone && status.goal.key === 'dish_gate' && crew) &&
    player.act('erase', 0, { type: 'erase', x: crew.x, y: crew.y })
  );
}

export const dish = {
  saveFor: { borer: 'borer', cleft: 'flagella' },
  move(player, sight) {
    const { survey, status, style } = sight;
    const goal = status.goal.key;
    if (status.path.length > 0) return farmDrop(player, sight, 4);
    const all = planDish(survey, style, goal, isStruggling(player, status));
    if (goal === 'regrow' && isOldDish(survey))
      return clearNonsense(player, survey, []) || nurse(player, survey, all[0].spring);

    const lines = all.slice(0, LINES[goal] ?? (isOldDish(survey) && goal !== 'dish_gate' ? 5 : all.length));
    return (
      clearNonsense(player, survey, all, feedersOf(survey)) ||
      eraseCrews(player, sight) ||
      swapToBrew(player, sight) ||
      giveUpOnMould(player, sight) ||
      dig(player, sight, lines, all) ||
      tendCrews(player, sight, lines) ||
      lines.some((line) => tendLine(player, survey, line)) ||
      findLength(player, survey, lines) ||
      lines.some((line) => topUpLine(player, survey, line)) ||
      sweepStrays(player, survey)
    );
  },
};
