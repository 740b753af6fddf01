// How a factory stands at its act's gate.
import { actSeconds } from './bot/timeline.js';
import { play } from './bot.js';
import { must, twinOf } from './stories.js';

export const atGoal = (key) => ({ stop: ({ goal }) => goal.key === key });

/** Plays the act in hand until it can be enclosed. `ferried` is the share of the rate that organisms bring. */
export async function passGate(game, style) {
  const { act } = game.status();
  const timeline = await play(game, { style, ...atGoal('enclose') });
  const { currents, ferried } = game.ask('survey');
  return {
    timeline,
    minutes: actSeconds(timeline, act) / 60,
    length: currents.reduce((sum, { length }) => sum + length, 0),
    ferried: ferried / game.status().rate,
  };
}

/** The weakest of the open gate's rates, as a share of its quota, averaged over a minute. */
function shareOfGate(game) {
  const samples = Array.from({ length: 12 }, () => {
    game.run(5);
    return game.status().goal.parts?.map(({ value, target }) => value / target);
  });
  if (samples.includes(undefined)) return 1; // it has been passed
  const mean = (quota) => samples.reduce((sum, shares) => sum + shares[quota], 0) / samples.length;
  return Math.min(...samples[0].map((_, quota) => mean(quota)));
}

/** What a Dish whose gate has just opened makes of it in `seconds`, with rings and spokes alone. */
export async function shareBySpokes(game, seconds = 150) {
  const end = game.status().seconds + seconds;
  await play(game, { style: 'spokes', stop: (now) => now.seconds > end || now.goal.key === 'enclose' });
  return shareOfGate(game);
}

const DISH_GATE = { leaf: 20, shell: 20, nerve: 12 };

/** What a factory is judged by: all that it delivers, or the kind that the Dish's gate lacks most. */
const YIELDS = {
  income: (rates) => Object.values(rates).reduce((sum, rate) => sum + rate, 0),
  gate: (rates) => Math.min(...Object.entries(DISH_GATE).map(([kind, quota]) => rates[kind] / quota)),
};

/** Each kind's mean rate in a twin of the game, once it has settled to that side of a fork. */
async function ratesWith(game, side, seconds) {
  const twin = await twinOf(game);
  const { state } = twin.ask('evolutions').evolutions.find(({ key }) => key === side);
  if (state !== 'owned') must(twin, { type: 'buy', key: side });
  twin.run(25);
  const rates = {};
  for (let sample = 0; sample < seconds / 2; sample++) {
    twin.run(2);
    for (const [kind, rate] of Object.entries(twin.ask('survey').rates))
      rates[kind] = (rates[kind] ?? 0) + rate / (seconds / 2);
  }
  return rates;
}

/** How many times as much the factory yields with `side` as with its `rival`. */
export async function leadOf(game, side, rival, { by = 'income' } = {}) {
  const seconds = game.status().act === 'pond' ? 60 : 180; // ferries land in lumps, but a Pond is dear to run
  return YIELDS[by](await ratesWith(game, side, seconds)) / YIELDS[by](await ratesWith(game, rival, seconds));
}
