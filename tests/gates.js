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
export function shareOfGate(game) {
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

/** Cells a second that a twin of the game delivers, once it has settled to that side of a fork. */
export async function rateWith(game, side) {
  const twin = await twinOf(game);
  const { state } = twin.ask('evolutions').evolutions.find(({ key }) => key === side);
  if (state !== 'owned') must(twin, { type: 'buy', key: side });
  twin.run(20);
  const before = twin.ask('survey').delivered;
  twin.run(60);
  return (twin.ask('survey').delivered - before) / 60;
}
