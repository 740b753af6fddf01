// The job, the body's score beside the starter's, and what limits it.
import { element, setAttribute, setShare, setText, whenChanged } from '../dom.js';
import { announce } from '../hud/announcer.js';
import { meter } from '../hud/widgets.js';

/** @typedef {import('./model.js').Job} Job */
/** @typedef {import('./model.js').Trial} Trial */

/** @param {number} score */
export const formatScore = (score) => score.toFixed(score < 10 ? 2 : score < 100 ? 1 : 0);

/** @param {number} score @param {number} starterScore */
function compareScores(score, starterScore) {
  const ratio = starterScore > 0 ? score / starterScore : 1;
  const percent = Math.round(100 * (ratio - 1));
  if (percent === 0) return 'Level';
  if (ratio >= 2) return `${ratio.toFixed(1)} times as good`;
  return `${Math.abs(percent)}% ${percent > 0 ? 'better' : 'worse'}`;
}

/** @param {string} className */
function createRow(className) {
  const [name, bar, reading] = [element('span'), meter(), element('span', { class: 'reading' })];
  return {
    node: element('div', { class: className }, name, bar, reading),
    /** @param {string} label @param {number} score @param {number} most */
    show(label, score, most) {
      setText(name, label);
      setShare(bar, score / most);
      setText(reading, formatScore(score));
    },
  };
}

/** @param {(job: string) => void} chooseJob @param {(type: string) => void} playSound */
export function createScoreboard(chooseJob, playSound) {
  const jobs = element('select', { 'aria-label': 'Job' });
  jobs.addEventListener('change', () => chooseJob(jobs.value));
  const [work, unit] = [element('p', { class: 'work muted' }), element('span', { class: 'unit muted' })];
  const [score, change] = [element('strong', { class: 'score' }), element('span', { class: 'change' })];
  const [standing, limit] = [element('span', { class: 'standing' }), element('p', { class: 'limit' })];
  /** In place of the bars, where there is no room for them. */
  const rival = element('span', { class: 'rival muted' });
  const [own, starter] = [createRow('own'), createRow('starter')];
  const node = element(
    'section',
    { class: 'scoreboard surface', 'aria-label': 'Score' },
    element('label', { class: 'job' }, element('span', { class: 'eyebrow' }, 'Job'), jobs),
    work,
    element('p', { class: 'result' }, score, change, unit, standing, rival),
    element('div', { class: 'rivals' }, own.node, starter.node),
    limit,
  );
  const listJobs = whenChanged((/** @type {Job[]} */ known) =>
    jobs.replaceChildren(...known.map(({ key, name }) => element('option', { value: key }, name))),
  );
  /** The score that is shown, and the one that stood before the last stroke. @type {(Trial | undefined)[]} */
  let [shown, settled] = [undefined, undefined];

  /** Since the last stroke; 0 if it is too small to show. @param {Trial} trial */
  function gainOf({ job, score: scored }) {
    const gain = settled?.job === job ? (scored ?? 0) - (settled.score ?? 0) : 0;
    return Math.abs(gain) < 0.005 ? 0 : gain;
  }

  /** @param {Trial} trial @param {number} scored @param {number} starterScore */
  function showScore(trial, scored, starterScore) {
    const gain = gainOf(trial);
    const most = Math.max(scored, 2 * starterScore);
    setText(score, formatScore(scored));
    setText(change, gain === 0 ? '' : `${gain > 0 ? '▲' : '▼'} ${formatScore(Math.abs(gain))}`);
    setAttribute(change, 'data-gain', gain > 0);
    setText(standing, compareScores(scored, starterScore));
    setAttribute(node, 'data-standing', Math.sign(Math.round(100 * (scored / starterScore - 1))) || 0);
    setText(rival, `Starter: ${formatScore(starterScore)}`);
    own.show('Yours', scored, most);
    starter.show('Starter', starterScore, most);
    setText(limit, trial.limit);
  }

  return {
    node,
    /** Another design is not a change to the last. */
    forget() {
      [shown, settled] = [undefined, undefined];
    },
    /** @param {Trial} trial @param {Job[]} allJobs @param {boolean} isPainting */
    update(trial, allJobs, isPainting) {
      listJobs(allJobs.filter(({ key, known }) => known || key === trial.job));
      if (jobs.value !== trial.job) jobs.value = trial.job;
      const job = allJobs.find(({ key }) => key === trial.job);
      setText(work, job && `${job.text} It needs ${job.needs.toLowerCase()}.`);
      setAttribute(node, 'aria-busy', trial.score === null || trial.starterScore === null);
      if (trial.score === null || trial.starterScore === null) return;
      setText(unit, job?.unit);
      if (trial.subject !== shown?.subject) showScore(trial, trial.score, trial.starterScore);
      shown = trial;
      if (isPainting || settled?.subject === trial.subject) return;
      if (gainOf(trial) !== 0) playSound(gainOf(trial) > 0 ? 'better' : 'worse');
      settled = trial;
      announce(`Score: ${formatScore(trial.score)} ${job?.unit}`, trial.limit);
    },
  };
}
