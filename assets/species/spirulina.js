// A cyanobacterium: a stack of disc-shaped cells, wound into an open helix.
import { blur, fill, grains, line, pale, within } from '../drawing/light.js';
import { lerp, sample, spindle, times, tube } from '../drawing/shapes.js';

const AQUA = '#20f0c0';
const DEEP = '#2098e8';
const HALF_TURNS = 8;
const CELLS_PER_HALF_TURN = 13;

function helix(t) {
  const phase = Math.PI * HALF_TURNS * t;
  return [lerp(-84, 84, t) + 21 * Math.sin(phase), (24 + 16 * spindle(t, 1)) * Math.cos(phase)];
}

const thread = tube(helix, (t) => 5.2 * spindle(t, 0.1));

// Even half turns pass in front of the odd ones.
function halfTurn(index) {
  const colour = index % 2 ? DEEP : AQUA;
  const along = (share) => (index + share) / HALF_TURNS;
  const edge = (across) => sample(40, (share) => thread.at(along(share), across));
  const wall = (t) =>
    line([thread.at(t, -1), thread.at(t + 0.002, 0), thread.at(t, 1)], pale(colour, 0.4), 0.7, 0.8);
  const shape = [...edge(-1), ...edge(1).reverse()];
  return [
    fill(shape, '#000000', 0.85),
    within(
      shape,
      fill(shape, colour, 0.2),
      blur(
        1.6,
        [-1, 1].map((side) => line(edge(side), colour, 4.5, 0.9)),
      ),
    ),
    times(CELLS_PER_HALF_TURN, (i) => wall(along(i / CELLS_PER_HALF_TURN))),
    grains(shape, 14 + index, ['#eaffd8'], 1),
    [-1, 1].map((side) => line(edge(side), pale(colour, 0.6), 1)),
  ];
}

export const draw = () => [1, 0].map((first) => times(HALF_TURNS / 2, (i) => halfTurn(first + 2 * i)));
