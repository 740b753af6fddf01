// What a bot's timeline says about the game.

function longestGap(timeline, counts) {
  const times = [...timeline.filter(counts), timeline.at(-1)];
  const gaps = times
    .slice(1)
    .map((entry, i) => ({ seconds: entry.seconds - (entry.took ?? 0) - times[i].seconds, from: times[i] }));
  return gaps.reduce((worst, gap) => (gap.seconds > worst.seconds ? gap : worst), { seconds: 0 });
}

/** The longest stretch without a new tool, kind, organism, rule, place or act. Purchases do not count. */
export const longestWithoutNews = (timeline) => longestGap(timeline, ({ type }) => type === 'news');

/** The longest stretch from the end of one gesture to the start of the next. */
export const longestWait = (timeline) => longestGap(timeline, ({ type }) => type === 'gesture');

/** How long an act took, in seconds. */
export function actSeconds(timeline, act) {
  const began = timeline.findIndex((entry) => entry.act === act);
  const ended = timeline.find((entry, i) => i > began && entry.act !== act) ?? timeline.at(-1);
  return ended.seconds - timeline[began].seconds;
}

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
