// The window through which the engine's tank is seen, and the running ahead of its trial.
import { element, setAttribute, setShare } from '../dom.js';
import { meter } from '../hud/widgets.js';
import { hasStopped } from '../shell/trap.js';
import { benchButton } from './palette.js';

/** Between slices the page paints and takes input. */
const SLICE_MS = 8;
const TICKS_A_CALL = 15;

/** @param {import('../hud/link.js').Link} link @param {() => void} onScore */
function createForecaster(link, onScore) {
  // A message waits for no timer's least delay.
  const { port1, port2 } = new MessageChannel();
  let isRunning = false;
  port1.onmessage = () => {
    isRunning = false;
    const until = performance.now() + SLICE_MS;
    while (!hasStopped() && link.game.send({ type: 'benchRunAhead', ticks: TICKS_A_CALL }).ok) {
      const trial = link.ask('bench');
      if (trial.score !== null && trial.starterScore !== null) return onScore();
      if (performance.now() >= until) return run();
    }
  };
  function run() {
    if (!isRunning) port2.postMessage(null);
    isRunning = true;
  }
  return run;
}

/** @param {import('../hud/link.js').Link} link @param {Record<string, () => unknown>} actions @param {() => void} onScore */
export function createTank(link, actions, onScore) {
  let showsAll = false;
  const runAhead = createForecaster(link, onScore);
  const progress = meter();
  const whole = benchButton(
    { whole: toggleWhole },
    'whole',
    'Whole tank',
    'See all of the trial, or follow the body.',
  );
  const restart = benchButton(actions, 'restart', 'Start again', 'Watch the trial from its start.');
  const node = element(
    'div',
    { class: 'tank' },
    element('div', { class: 'tank-buttons' }, restart, whole),
    progress,
  );

  function place() {
    const { x, y, width, height } = node.getBoundingClientRect();
    if (width >= 1 && height >= 1)
      link.game.send({ type: 'benchWindow', x, y, width, height, whole: Number(showsAll) });
  }

  function toggleWhole() {
    showsAll = !showsAll;
    place();
  }

  new ResizeObserver(place).observe(node);
  return {
    node,
    place,
    runAhead,
    /** @param {import('./model.js').Trial} trial */
    update(trial) {
      setShare(progress, trial.progress);
      setAttribute(whole, 'aria-pressed', showsAll);
      if (trial.score === null || trial.starterScore === null) runAhead();
    },
  };
}
