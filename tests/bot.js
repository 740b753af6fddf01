// Plays the story. It knows only what the harness shows, and sends only what a player can, at a person's pace.
// It decides each move afresh from what it sees, so it can take over any save, however wrecked.
import { body } from './bot/body.js';
import { dish } from './bot/dish.js';
import { drop } from './bot/drop.js';
import { winGene } from './bot/genes.js';
import { Player } from './bot/player.js';
import { pond } from './bot/pond.js';
import { homecoming } from './bot/return.js';
import { offersFor, STYLES } from './bot/styles.js';

export const ACT_ORDER = ['drop', 'dish', 'pond', 'body', 'return', 'free'];

/**
 * One for each act. `move(player, sight)` makes one gesture and returns true, or returns false if there is
 * nothing to do. `saveFor` names the evolution that a goal needs, by the goal's key, and `shops: false`
 * keeps it from buying any.
 */
const STRATEGIES = { drop, dish, pond, body, return: homecoming };

const GIVE_UP_SECONDS = 8 * 60; // on one goal
const INSIDE_SECONDS = 8;

function shop(player, { status }, strategy) {
  if (strategy.shops === false) return false;
  const needed = status.offers.find((offer) => offer.key === strategy.saveFor?.[status.goal?.key]);
  const choice = needed ?? status.offers.toSorted((a, b) => a.cost - b.cost)[0];
  return Boolean(choice?.affordable) && player.buy(choice);
}

function catchWindfall(player, { survey }) {
  if (!survey.windfall) return false;
  player.look(2);
  const windfall = player.game.ask('survey').windfall;
  return Boolean(windfall) && player.drag('windfall', [windfall, { x: windfall.x + 4, y: windfall.y }], 10);
}

/** Goes to the universe that the goal is in. */
function travel(player, { status }) {
  const depth = status.scale - (status.goal?.scale ?? status.scale);
  const onFounders = status.path.every((cell) => cell === 1);
  if (status.path.length > depth || !onFounders) return player.act('rise', 3, { type: 'rise' });
  return status.path.length < depth && player.act('dive', 3, { type: 'dive', cell: 1 });
}

function followGoal(player, { status }) {
  if (status.goal?.key === 'enclose') return player.act('enclose', 6, { type: 'enclose' });
  if (status.goal?.key.endsWith('_gene')) return winGene(player, status.goal.key);
  if (status.goal?.key !== 'dive') return false;
  player.act('dive', 4, { type: 'dive', cell: 1 });
  player.look(INSIDE_SECONDS);
  return true;
}

/**
 * Plays until `status().act` is `until`, or until `stop(status)` says so, in one of the `STYLES`.
 * @returns The timeline: `{ seconds, act, type, what }` for each goal, piece of news, purchase and gesture.
 */
export async function play(
  game,
  { until = 'free', style = 'lanes', stop = () => false, player = new Player(game) } = {},
) {
  if (!ACT_ORDER.includes(until)) throw new Error(`There is no act called ${until}.`);
  if (!Object.hasOwn(STYLES, style))
    throw new Error(`There is no style called ${style}. There are ${Object.keys(STYLES).join(', ')}.`);
  for (;;) {
    const status = player.notice();
    if (ACT_ORDER.indexOf(status.act) >= ACT_ORDER.indexOf(until) || stop(status)) return player.timeline;
    if (status.seconds - player.goalBegan > GIVE_UP_SECONDS) {
      const stuck = new Error(`The bot is stuck at "${status.goal?.text}".`);
      throw Object.defineProperty(stuck, 'timeline', { value: player.timeline });
    }
    const offers = offersFor(STYLES[style], status.offers);
    const sight = { status: { ...status, offers }, survey: game.ask('survey'), style: STYLES[style] };
    const strategy = STRATEGIES[status.act];
    const moved =
      travel(player, sight) ||
      catchWindfall(player, sight) ||
      shop(player, sight, strategy) ||
      followGoal(player, sight) ||
      (await strategy.move(player, sight));
    if (!moved) player.look(1);
  }
}
