// A save and the journal that follows it give the very game that was being played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { must } from '../commands.js';
import { start } from '../harness.js';
import { createDice, playStep } from '../random-play.js';
import { startAt, twinOf } from '../stories.js';

/** Plays `step` again and again, and holds a twin that only replays to the same hash. */
async function assertReplays(game, steps, step) {
  const twin = await twinOf(game);
  const before = game.hash();
  game.startJournal();
  for (let i = 1; i <= steps; i++) {
    step(i);
    if (i % 10) continue;
    game.run(1 / 60);
    twin.replay(game.takeJournal());
    assert.equal(twin.hash(), game.hash(), `after step ${i}`);
  }
  assert.notEqual(game.hash(), before);
}

const GAMES = {
  sandbox: () => start({ scene: 'sandbox', cells: 30 }),
  Drop: () => startAt('drop'),
  Dish: () => startAt('dish'),
  Pond: () => startAt('pond'),
};

/** What the page does: tools, the camera and the interface, with frames of any length between. */
function playByHand(game, dice) {
  const at = () => ({ x: 640 + dice.spread(400), y: 360 + dice.spread(250) });
  const pointer = (phase, button) => game.send({ type: 'pointer', phase, id: 1, button, ...at() });
  const button = dice.pick([0, 0, 0, 2]);
  game.send({ type: 'tool', key: dice.pick(game.ask('hud').tools ?? [])?.key });
  if (dice.chance(0.4)) game.send({ type: 'wheel', delta: dice.spread(1500), ...at() });
  if (dice.chance(0.1)) game.send({ type: dice.pick(['flyHome', 'showGoal', 'inspect']), ...at() });
  for (const phase of dice.pick([
    ['down', 'up'],
    ['down', 'move', 'move', 'move', 'up'],
  ])) {
    pointer(phase, button);
    game.frame(70 * dice.unit());
    game.ask('picture');
    game.ask('hud');
  }
}

for (const [name, open] of Object.entries(GAMES)) {
  test(`random commands in the ${name} replay exactly`, async () => {
    const [game, dice] = [await open(), createDice(3)];
    await assertReplays(game, 80, () => playStep([game], dice, { mostSeconds: 0.2 }));
  });

  test(`play by pointer and camera in the ${name} replays exactly`, async () => {
    const [game, dice] = [await open(), createDice(4)];
    must(game, { type: 'watch', on: true });
    await assertReplays(game, 60, () => playByHand(game, dice));
  });
}

test('odd values arrive as they were sent', async () => {
  const game = await GAMES.sandbox();
  const commands = [
    { type: 'name', cell: 1, name: '"\\ 🦠' },
    { type: 'feed', x: Number.NaN, y: Number.POSITIVE_INFINITY },
    { type: 'feed', x: -0, y: 1 / 3, unused: {} },
    { type: 'draw', points: [[0, Number.NaN]] },
    { type: 'stir', x: 1e-320, y: 0, dx: 1e11, dy: 0.1 + 0.2 },
  ];
  await assertReplays(game, 10, (i) => game.send(commands[i % commands.length]));
});

test('looking round a paused game is no news, and another game has no journal', async () => {
  const game = await GAMES.sandbox();
  game.startJournal();
  must(game, { type: 'look', x: 1, y: 2, radius: 30 });
  assert.equal(game.takeJournal(), undefined);
  must(game, { type: 'feed', x: 0, y: 0 });
  assert.match(game.takeJournal(), /look.*feed/);
  assert.equal(game.takeJournal(), undefined);
  await game.load(await game.save());
  game.run(1);
  assert.equal(game.takeJournal(), undefined);
});
