// Lays out the pieces of the interface, and brings each up to date once a frame.
import { byId, element, setAttribute } from '../dom.js';
import { fitWordsToDevice } from '../input/device.js';
import { announcer } from './announcer.js';
import { banners } from './banners.js';
import { createChallenge } from './challenge.js';
import { createDock } from './dock.js';
import { createGoal } from './goal.js';
import { createInspector } from './inspector.js';
import { createInvitation } from './invitation.js';
import { createLabBench } from './lab-bench.js';
import { createGoalPointer, createInspectedRing, createLabels } from './markers.js';
import { createNotices, toasts } from './notices.js';
import { closePanel, openPanel, panelFrame, refreshPanel } from './panels.js';
import { watchScreen } from './screen.js';
import { markScrollers } from './scrolling.js';
import { hideTooltip, tooltip } from './tooltip.js';
import { createClockButtons, createCounters, createEvolveButton, createPausedSign } from './top-bar.js';
import { createWhereabouts } from './whereabouts.js';

/** What labels and the goal's arrow keep clear of. */
const COVERS = '#left, #top > *, #whereabouts > *, .dock-notes, .trays > *, #inspector, #panel, #alerts';

/** Figures that change every frame cannot be read, and each change costs a layout. So all change together. */
const FIGURE_REFRESH_MS = 100;

/** For the membrane to close, and the outline to come into view. */
const CHOICE_DELAY_SECONDS = 6;

/** Clears the way for a cinematic, and opens the choice of animal and the run card when their moments come. */
function createStageHand() {
  /** @type {import('../hud-model.js').Hud} */
  let before = {};
  let cardIsDue = false;
  /** Since when, by the game's clock. @type {number | undefined} */
  let choiceIsDue;
  return (/** @type {import('../hud-model.js').Hud} */ hud) => {
    if (hud.cinematic && !before.cinematic) {
      closePanel();
      hideTooltip();
    }
    // A finished game that is only loaded does not come here from the Return.
    cardIsDue ||= before.act === 'return' && hud.act === 'free';
    if (cardIsDue && !hud.cinematic) {
      cardIsDue = false;
      openPanel('run-card');
    }
    if (before.act === 'pond' && typeof hud.choosing === 'string') choiceIsDue = hud.seconds ?? 0;
    if (choiceIsDue !== undefined && (hud.seconds ?? 0) > choiceIsDue + CHOICE_DELAY_SECONDS) {
      choiceIsDue = undefined;
      if (typeof hud.choosing === 'string') openPanel('animal');
    }
    before = hud;
  };
}

/** After a click, the keys should work the game and not press that button again. @param {HTMLElement} root */
function returnFocusAfterClicks(root) {
  root.addEventListener('click', (event) => {
    const focused = document.activeElement;
    if (event.detail > 0 && focused?.matches('button, summary') && !panelFrame.contains(focused)) {
      byId('canvas').focus({ preventScroll: true });
    }
  });
}

/**
 * @param {import('./link.js').Link} link
 * @param {import('../input/actions.js').Actions} actions
 * @param {import('../bench/bench.js').Bench & import('../hud-model.js').Piece} bench
 * @param {import('./lab-bench.js').Timing} timing
 * @param {() => void} redraw Asks for a frame.
 */
export function createHud(link, actions, bench, timing, redraw) {
  const root = byId('hud');
  const screen = watchScreen(redraw);
  const followStory = createStageHand();
  let figuresAreDue = false;
  let figuresShownAt = Number.NEGATIVE_INFINITY;
  /** @type {import('../hud-model.js').Piece[]} */
  const pieces = [];

  /** @param {import('../hud-model.js').Piece} piece */
  function add(piece) {
    pieces.push(piece);
    return piece.node;
  }

  root.append(
    element(
      'div',
      { id: 'world' },
      add(createInspectedRing(screen)),
      add(createLabels(screen, () => figuresAreDue)),
      add(createGoalPointer(link, screen)),
    ),
    add(bench),
    add(createNotices(link)),
    element(
      'div',
      { id: 'layout' },
      element(
        'div',
        { id: 'left', class: 'scrolls' },
        add(createGoal(link)),
        add(createChallenge(link)),
        add(createInvitation()),
        add(createLabBench(link, timing)),
      ),
      element(
        'div',
        { id: 'top' },
        add(createCounters(link, () => figuresAreDue)),
        add(createEvolveButton(link)),
        add(createClockButtons(actions)),
      ),
      element('div', { id: 'right' }, add(createInspector(link, bench)), toasts),
      add(createDock(link, actions)),
      add(createWhereabouts(link, actions)),
      panelFrame,
      element('div', { id: 'alerts' }, banners, add(createPausedSign(actions))),
    ),
    tooltip,
    announcer,
  );
  returnFocusAfterClicks(root);
  markScrollers(root);
  screen.addCovers(root.querySelectorAll(COVERS));

  /** @param {import('../hud-model.js').Hud} hud @param {boolean} lastFrame Whether the loop sleeps after this one. */
  return (hud, lastFrame) => {
    fitWordsToDevice(hud);
    link.hud = hud;
    figuresAreDue = lastFrame || performance.now() - figuresShownAt >= FIGURE_REFRESH_MS;
    if (figuresAreDue) figuresShownAt = performance.now();
    setAttribute(root, 'data-act', hud.act ?? undefined);
    setAttribute(byId('canvas'), 'data-tool', hud.tool ?? undefined);
    root.classList.toggle('cinematic', Boolean(hud.cinematic && !hud.paused));
    root.classList.toggle('still', lastFrame);
    followStory(hud);
    for (const piece of pieces) piece.update(hud);
    refreshPanel(lastFrame);
  };
}
