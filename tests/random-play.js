// Seeded random play, for the tests that hold whatever a player does. Many of the commands are refused, which
// is part of the test.
import { random } from './bench/yardstick.js';
import { scribble } from './drawings.js';

const NAMES = ['Ada', '細胞', '<img src=x onerror=alert(1)>', '"\\', '🦠'.repeat(20), ''];
const MOULDS = [
  'rotifer',
  'sponge',
  'worm',
  'amoeba',
  'borer',
  'hydra',
  'heart',
  'ferry',
  'nurse',
  'Ada',
  '細胞',
];
const JOBS = ['drive', 'sweep', 'ferry', 'nurse', 'dig', 'bridge', 'sort', 'call', 'guard', 'pump'];
const KINDS = ['leaf', 'muscle', 'shell', 'nerve'];

export function createDice(seed) {
  const unit = random(seed);
  const below = (count) => Math.floor(unit() * count);
  return {
    unit,
    below,
    chance: (share) => unit() < share,
    spread: (reach) => (2 * unit() - 1) * reach,
    pick: (items) => items[below(items.length)],
  };
}

/** A cell of the open universe, and a place beside it. */
function someCell(game, dice) {
  const { count, id, x, y } = game.cells();
  if (count === 0) return { cell: 1, x: 0, y: 0 };
  const i = dice.below(count);
  return { cell: id[i], x: x[i] + dice.spread(3), y: y[i] + dice.spread(3) };
}

/** An arc through the place; one in three is a whole loop. */
function someStroke({ x, y }, dice) {
  const radius = 5 + 10 * dice.unit();
  const from = dice.spread(Math.PI);
  const sweep = dice.pick([1, 2.5, 2 * Math.PI]) * dice.pick([-1, 1]);
  return Array.from({ length: 17 }, (_, i) => from + (sweep * i) / 16).map((angle) => [
    x + radius * (Math.cos(angle) - Math.cos(from)),
    y + radius * (Math.sin(angle) - Math.sin(from)),
  ]);
}

/** A new job for some organism, at one place or between two. */
function someOrder({ game, dice, x, y }) {
  const organism = dice.pick(game.ask('survey').moulds) ?? { x, y };
  const job = dice.pick([...JOBS, 'ferry', 'ferry']);
  const to = [
    [x, y],
    [x + dice.spread(40), y + dice.spread(40)],
  ];
  return { x: organism.x, y: organism.y, job, to: job === 'ferry' ? to : to.slice(1) };
}

/** Each row's `fields` are the command's own. `grows` marks those that the size of the world holds back. */
const COMMANDS = [
  {
    type: 'stir',
    weight: 8,
    fields: ({ x, y, dice }) => ({ x, y, dx: dice.spread(60), dy: dice.spread(60) }),
  },
  { type: 'feed', weight: 4, grows: true, fields: ({ x, y }) => ({ x, y }) },
  { type: 'count', weight: 1, fields: ({ dice, mostCells }) => ({ cells: 1 + dice.below(mostCells) }) },
  // Most of these leave part of the colony off screen, where it is throttled.
  {
    type: 'look',
    weight: 3,
    fields: ({ x, y, dice }) => ({ x: x + dice.pick([0, 60, 400]), y, radius: dice.pick([2, 20, 200]) }),
  },
  { type: 'dive', weight: 2, fields: ({ cell, dice }) => ({ cell: dice.chance(0.3) ? 1 : cell }) },
  { type: 'dive', weight: 1, fields: ({ game, dice }) => ({ cell: dice.pick(game.ask('wild').wild)?.id }) },
  { type: 'rise', weight: 4, fields: ({ dice }) => (dice.chance(0.5) ? { depth: 0 } : {}) },
  { type: 'visit', weight: 1, fields: ({ status, dice }) => ({ scale: dice.below(status.scale + 1) }) },
  { type: 'enclose', weight: 0.8, grows: true },
  { type: 'name', weight: 1, fields: ({ cell, dice }) => ({ cell, name: dice.pick(NAMES) }) },
  { type: 'release', weight: 1, fields: ({ cell, dice }) => ({ cell: dice.chance(0.3) ? 1 : cell }) },
  { type: 'discover', weight: 1, fields: ({ cell }) => ({ id: cell }) },
  { type: 'reset', weight: 0.5 },
  { type: 'draw', weight: 3, fields: (moment) => ({ points: someStroke(moment, moment.dice) }) },
  { type: 'cut', weight: 1, fields: (moment) => ({ points: someStroke(moment, moment.dice) }) },
  { type: 'plant', weight: 3, fields: ({ x, y, dice }) => ({ kind: dice.pick(MOULDS), x, y }) },
  { type: 'sort', weight: 0.5, fields: ({ x, y, dice }) => ({ kind: dice.pick(KINDS), x, y }) },
  {
    type: 'design',
    weight: 1.5,
    fields: ({ dice }) => ({
      name: dice.pick(NAMES),
      drawing: scribble(dice, 3 + dice.below(30)),
      job: dice.pick(JOBS),
    }),
  },
  {
    type: 'renameDesign',
    weight: 0.3,
    fields: ({ dice }) => ({ name: dice.pick(NAMES), to: dice.pick(NAMES) }),
  },
  { type: 'deleteDesign', weight: 0.3, fields: ({ dice }) => ({ name: dice.pick(NAMES) }) },
  { type: 'refit', weight: 0.5, fields: ({ dice }) => ({ from: dice.pick(MOULDS), to: dice.pick(MOULDS) }) },
  {
    type: 'importDesign',
    weight: 0.3,
    fields: ({ game, dice }) => ({
      code: dice.pick(game.ask('designs').designs)?.code,
      name: dice.pick(NAMES),
    }),
  },
  { type: 'order', weight: 1.5, fields: someOrder },
  {
    type: 'trial',
    weight: 0.3,
    fields: ({ dice }) => ({ job: dice.pick(JOBS), drawing: scribble(dice, 30) }),
  },
  { type: 'erase', weight: 1, fields: ({ x, y }) => ({ x, y }) },
  { type: 'lead', weight: 1, fields: ({ x, y }) => ({ x, y }) },
  { type: 'touch', weight: 0.5 },
  { type: 'goOn', weight: 0.2 },
  { type: 'grow', weight: 0.2, fields: ({ dice }) => ({ design: dice.pick(['axolotl', 'ferry', 'hydra']) }) },
  { type: 'undo', weight: 1 },
  { type: 'redo', weight: 1 },
  { type: 'buy', weight: 1, fields: ({ status, dice }) => ({ key: dice.pick(status.offers ?? [])?.key }) },
];

/** A command that suits what the game shows now. It reads the game and changes nothing. */
export function randomCommand(game, dice, { mostCells = 150, mostStored = 12 } = {}) {
  const status = game.status();
  const mayGrow = status.cells < mostCells && status.stored < mostStored;
  const rows = COMMANDS.filter(({ grows }) => mayGrow || !grows);
  let draw = dice.unit() * rows.reduce((sum, { weight }) => sum + weight, 0);
  const row = rows.find(({ weight }) => {
    draw -= weight;
    return draw <= 0;
  });
  const { type, fields } = row ?? rows[0];
  return { type, ...fields?.({ game, dice, status, mostCells, ...someCell(game, dice) }) };
}

/** Sends one random command to each of the games, and runs them for a random time, often none. */
export function playStep(games, dice, { mostSeconds = 1, ...limits } = {}) {
  const command = randomCommand(games[0], dice, limits);
  const seconds = dice.pick([0, 1 / 60, dice.unit() * mostSeconds, dice.unit() * mostSeconds]);
  const results = games.map((game) => game.send(command));
  for (const game of games) game.run(seconds);
  return { command, results, seconds };
}
