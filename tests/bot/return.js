// How the bot carries the heartbeat home, and takes the animal for a swim.

const STROKE_SECONDS = 4;
const LOOKS_A_STROKE = 16;
const SWIM_PLACES = [
  { x: 1200, y: -500 },
  { x: -1200, y: 400 },
  { x: 1200, y: 0 },
];

/** One drag, which follows the goal's pointer as that moves on. */
function follow(player, key) {
  player.note('gesture', 'lead');
  for (let look = 0; look < LOOKS_A_STROKE; look++) {
    const { goal } = player.game.status();
    if (goal.key === key && goal.target) player.send({ type: 'lead', x: goal.target.x, y: goal.target.y });
    player.look(STROKE_SECONDS / LOOKS_A_STROKE);
  }
  return true;
}

function swim(player) {
  const strokes = player.memory.get('strokes') ?? 0;
  player.memory.set('strokes', strokes + 1);
  const place = SWIM_PLACES[strokes];
  return player.act('steer', STROKE_SECONDS, place ? { type: 'lead', ...place } : { type: 'goOn' });
}

export const homecoming = {
  shops: false,
  move(player, { status: { goal }, survey: { heartbeat, swimmer } }) {
    if (swimmer) return swim(player);
    if (goal.progress > 0.99) return false;
    if (goal.key === 'touch') return player.act('touch', 3, { type: 'touch' });
    return Boolean(heartbeat && goal.target) && follow(player, goal.key);
  },
};
