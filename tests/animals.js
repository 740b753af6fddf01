// The drawings that the Body is tried on, besides the starters.
import { ring, scribble, string } from './drawings.js';
import { createDice } from './random-play.js';

/** Ten seeded scribbles, among them a string, a ring and a body of three cells, as `{ name, drawing }`. */
export function scribbles(seed = 1) {
  const dice = createDice(seed);
  const blots = [12, 25, 40, 70, 110, 170, 250].map((count, i) => ({
    name: `blot of ${count}`,
    drawing: scribble(dice, count, { mirrored: i % 3 !== 1 }),
  }));
  return [
    { name: 'three cells', drawing: ['m o n'] },
    { name: 'string', drawing: string(dice, 24) },
    { name: 'ring', drawing: ring(4, 1, (column) => (column < -5 ? 'm' : dice.pick([...'ooools']))) },
    ...blots,
  ];
}
