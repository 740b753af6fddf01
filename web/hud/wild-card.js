// What the card of a wild organism's cell offers: its portrait, its best job, and ways to keep or follow it.
import { fromDrawing } from '../bench/lattice.js';
import { createThumbnail } from '../bench/portrait.js';
import { button, element, setAttribute, setShown, setText, whenChanged } from '../dom.js';
import { commandButton } from './widgets.js';

/** @typedef {{ done: boolean, job: string, jobName: string, starter: string, score: number, starterScore: number }} Appraisal */

/** Between two slices of the trials, which leaves the frames their time. */
const BREATHER_MS = 12;

/** @param {Appraisal} appraisal */
function verdictOf({ jobName, starter, score, starterScore }) {
  if (score === 0) return 'It is no use at any job.';
  const best = `Best job: ${jobName}.`;
  const share = score / starterScore;
  if (share > 1.005) return `${best} It beats the ${starter} by ${Math.round(100 * (share - 1))}%.`;
  return `${best} It does ${Math.round(100 * share)}% of what the ${starter} does.`;
}

/** Opens a body that is in no book on the bench. @param {import('../bench/bench.js').Bench} bench @param {{ name: string, drawing: string[] }} body */
export function openOnBench(bench, { name, drawing }, job = 'sweep') {
  bench.open(() => bench.desk.takeDesign({ name, job, drawing }));
}

/** @param {import('./link.js').Link} link @param {import('../bench/bench.js').Bench} bench @returns {import('../hud-model.js').Piece} */
export function createWildCard(link, bench) {
  const portrait = element('span', { class: 'body-plate' });
  const verdict = element('p', { 'aria-live': 'polite' });
  /** @type {string | undefined} */
  let job;
  let timer = 0;
  const cell = () => link.hud.inspected?.cell;
  const copy = commandButton(link, 'Copy to book', () => ({
    type: 'copy',
    cell: cell(),
    ...(job && { job }),
  }));
  const follow = commandButton(link, 'Follow', () => ({
    type: 'escort',
    ...(!link.hud.wildBody?.followed && { cell: cell() }),
  }));
  const edit = button('Edit', () => link.hud.wildBody && openOnBench(bench, link.hud.wildBody, job));
  const node = element(
    'div',
    { class: 'wild-card' },
    element('div', {}, portrait, verdict),
    element('div', { class: 'row' }, copy, edit, follow),
  );

  /** @param {string[]} drawing */
  function appraise(drawing) {
    /** @type {Appraisal} */
    const appraisal = link.game.ask('appraisal', { drawing });
    job = appraisal.job;
    setText(verdict, appraisal.done ? verdictOf(appraisal) : 'Trying it at each job…');
    node.classList.toggle('beats-starter', appraisal.score > 1.005 * appraisal.starterScore);
    if (!appraisal.done) timer = setTimeout(appraise, BREATHER_MS, drawing);
  }

  const meet = whenChanged((/** @type {string[] | undefined} */ drawing) => {
    clearTimeout(timer);
    if (!drawing) return;
    portrait.replaceChildren(createThumbnail(link.game, () => fromDrawing(drawing)));
    appraise(drawing);
  });

  return {
    node,
    update({ wildBody, canDesign }) {
      setShown(node, wildBody);
      meet(wildBody?.drawing);
      setShown(edit, canDesign);
      setAttribute(follow, 'aria-pressed', Boolean(wildBody?.followed));
    },
  };
}
