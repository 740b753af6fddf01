// How the bot carries the heartbeat home.

const STROKE_SECONDS = 4;
const WATCH_SECONDS = 3; // the light running on, and the words under it
const STEPS = 24;

/** One easy curve, from the heartbeat to where the goal points. */
function leadTo(player, from, to) {
  player.note('gesture', 'lead');
  for (let step = 1; step <= STEPS; step++) {
    const share = step / STEPS;
    const bow = 0.18 * Math.sin(Math.PI * share);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    player.send({ type: 'lead', x: from.x + dx * share - dy * bow, y: from.y + dy * share + dx * bow });
    player.look(STROKE_SECONDS / STEPS);
  }
  player.look(WATCH_SECONDS);
  return true;
}

export const homecoming = {
  shops: false,
  move(player, { status: { goal }, survey: { heartbeat } }) {
    if (goal.progress > 0.99) return false;
    if (goal.key === 'touch') return player.act('touch', WATCH_SECONDS, { type: 'touch' });
    return Boolean(heartbeat && goal.target) && leadTo(player, heartbeat, goal.target);
  },
};
