// What there is to aim for once the story is over: the trials, the aquarium, the collections, and another run.
import { linkWithBook } from '../bench/links.js';
import { button, element, setText } from '../dom.js';
import { icon } from '../hud/icons.js';
import { openPanel } from '../hud/panels.js';
import { entry } from '../hud/widgets.js';
import { formatRate } from '../numbers.js';

/** @typedef {import('../hud/link.js').Link} Link */
/** @typedef {import('../bench/model.js').Book} Book */

/** How many times the starter's score each star takes. */
const STARS = [1.1, 1.5, 2];

/** A trial is the same every time, so each design's code is tried once. @type {Map<string, number>} */
const scores = new Map();

/** @param {Link} link @param {Book['designs'][number]} design */
async function scoreOf({ game }, { name, code }) {
  if (!scores.has(code)) {
    scores.set(code, game.ask('score', { design: name }).score);
    await new Promise((resolve) => setTimeout(resolve)); // the game plays on between two trials
  }
  return scores.get(code) ?? 0;
}

/** @param {{ title: string, score: number } | undefined} best @param {number} par @param {string} unit */
function describeRecord(best, par, unit) {
  const stars = STARS.filter((times) => best && best.score >= times * par).length;
  const held = best ? `${best.title}: ${formatRate(best.score)} ${unit}.` : 'No design of yours yet.';
  const next = stars < STARS.length ? ` The next star is at ${formatRate(STARS[stars] * par)}.` : '';
  return { stars, text: held + next };
}

/** @param {Link} link @returns {HTMLElement} */
export function buildTrials(link) {
  const { designs, jobs } = link.ask('designs');
  const rows = jobs.flatMap((job) => {
    const entrants = designs.filter((design) => design.job === job.key);
    const [note, stars] = [
      element('span', {}, 'Swimming…'),
      element('span', { class: 'stars', role: 'img', 'aria-label': 'No stars yet' }),
    ];
    const words = element('span', { class: 'entry' }, element('strong', {}, job.name), note);
    const card = element('div', { class: 'card' }, words, stars);
    return entrants.some(({ starter }) => starter) ? [{ job, entrants, note, stars, card }] : [];
  });
  const node = element(
    'div',
    { class: 'stack' },
    element('p', { class: 'muted' }, 'The best of your book at each job. Beat the starter for a star.'),
    ...rows.map(({ card }) => card),
    button('Open the book', () => openPanel('book')),
  );
  setTimeout(async () => {
    for (const { job, entrants, note, stars } of rows) {
      let par = 0;
      let best;
      for (const design of entrants) {
        if (!node.isConnected) return;
        const score = await scoreOf(link, design);
        if (design.starter) par = score;
        else if (!best || score > best.score) best = { title: design.title, score };
      }
      const record = describeRecord(best, par, job.unit);
      setText(note, record.text);
      setText(stars, '★'.repeat(record.stars).padEnd(STARS.length, '☆'));
      stars.ariaLabel = `${record.stars} of ${STARS.length} stars`;
    }
  });
  return node;
}

/** @param {string} name @param {string} text @param {string} panel */
function way(name, text, panel) {
  const node = button(entry(name, text), () => openPanel(panel), { class: 'card' });
  node.append(icon('arrow'));
  return node;
}

/** @template Item @param {Item[]} items @param {(item: Item) => boolean} isHad */
const tally = (items, isHad) => `${items.filter(isHad).length} of ${items.length}`;

/** @param {Link} link */
export function buildOnward(link) {
  const { entries } = link.ask('guide');
  const { achievements } = link.ask('achievements');
  return element(
    'div',
    { class: 'stack' },
    way('Trials', 'Three stars to win at each job, with bodies of your own.', 'trials'),
    element(
      'a',
      { class: 'card', href: linkWithBook('aquarium', link.ask('designs')) },
      entry('The aquarium', 'Watch organisms feed, breed and change, and set designs loose among them.'),
      icon('arrow'),
    ),
    way('Field guide', `${tally(entries, ({ found }) => found)} found, inside your cells.`, 'guide'),
    way('Achievements', `${tally(achievements, ({ earned }) => earned)} earned.`, 'achievements'),
    way('Another animal', 'Start again in new water, and keep your book.', 'new-game'),
  );
}
