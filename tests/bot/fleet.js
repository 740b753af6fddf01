// Nurses and ferries: each is planted as a starter where Stems pass, led to its place, and then refitted.
import { distance } from './geometry.js';

const LEAD_SPEED = 70;

const placeOf = (organism) => organism.to[0] && { x: organism.to[0][0], y: organism.to[0][1] };

/** Where an organism works, or loads, is within `reach` of `post`. */
export const isAt = (organism, post, reach = 14) =>
  Boolean(placeOf(organism)) && distance(placeOf(organism), post) < reach;

/**
 * The next gesture toward `count` organisms with that `job` at each of the `posts`. `plant` starts one more, and
 * a post may have a `reach` and a `count` of its own.
 */
export function staff(player, survey, job, posts, plant) {
  const ours = survey.moulds.filter((mould) => mould.job === job);
  const crews = posts.map((post) =>
    ours.filter((each) => each.awake && isAt(each, post, post.reach)).slice(0, post.count ?? 1),
  );
  const short = posts.filter((post, i) => crews[i].length < (post.count ?? 1));
  if (short.length === 0) return false;
  const emptiest = short.find((post) => crews[posts.indexOf(post)].length === 0) ?? short[0];
  const spare = ours.find((each) => each.awake && !crews.flat().includes(each));
  if (spare) return player.drag(`lead ${job}`, [spare, emptiest], LEAD_SPEED);
  return ours.every(({ awake }) => awake) && plant();
}
