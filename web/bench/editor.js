// Lays out the bench, and keeps its parts and the tank in step with the drawing.
import { element, setShown } from '../dom.js';
import { KINDS } from '../hud/icons.js';
import { closePanel, togglePanel } from '../hud/panels.js';
import { isTouching } from '../input/device.js';
import { readBody } from './body.js';
import { createEasel, findFault } from './easel.js';
import { createHead, saveDesign } from './head.js';
import { toDrawing } from './lattice.js';
import { createPalette } from './palette.js';
import { listenToPointing } from './pointing.js';
import { createScoreboard } from './scoreboard.js';
import { Swimmer } from './swimmer.js';
import { createTank } from './tank.js';
import { listenToTyping } from './typing.js';

/** @typedef {import('./sketch.js').Sketch} Sketch */
/** @typedef {Record<string, () => unknown>} Actions */

const WELCOME = 'Paint, erase or stretch it, and watch the score.';
const KEYS_WELCOME = 'Arrows and Space paint too.';

/** @param {Sketch} sketch @returns {Actions} */
function paintingActions(sketch) {
  /** @param {Sketch['paint']} paint */
  const dip = (paint) => () =>
    Object.assign(sketch, { paint, tool: sketch.isShaping() ? 'brush' : sketch.tool });
  /** @param {Sketch['tool']} tool */
  const take = (tool) => () => {
    sketch.release();
    sketch.tool = sketch.tool === tool ? 'brush' : tool;
  };
  return {
    ...Object.fromEntries(KINDS.map((kind) => [kind, dip(kind)])),
    eraser: dip('eraser'),
    brush: take('brush'),
    wide: take('wide'),
    fill: take('fill'),
    stretch: take('stretch'),
    move: take('move'),
    mirror: () => Object.assign(sketch, { isMirrored: !sketch.isMirrored }),
    undo: () => sketch.undo(),
    redo: () => sketch.redo(),
  };
}

/** @param {import('./bench.js').Bench} bench @param {() => void} redraw Asks for a frame. */
export function createEditor(bench, redraw) {
  const { desk } = bench;
  const { sketch, link } = desk;
  let { kinds } = link.ask('kinds');
  let body = readBody(link.game, sketch.cells);
  /** As they were when the draft was last kept. */
  let kept = { cells: sketch.cells, book: desk.book, isUnsaved: false };
  let hasPainted = false;

  const swimmer = new Swimmer(link, () => tank.runAhead());
  const easel = createEasel(sketch, redraw);
  const { board, note } = easel;
  /** @type {Actions} */
  const actions = {
    ...paintingActions(sketch),
    ...easel.actions,
    restart: () => swimmer.restart(),
    save: () => saveDesign(bench, note),
    book: () => togglePanel('book'),
    share: () => togglePanel('share'),
    menu: () => togglePanel('menu'),
    close: bench.close,
    leave: () => closePanel() || (bench.isWholePage() ? togglePanel('menu') : bench.close()),
  };
  const head = createHead(desk, actions, keep);
  const palette = createPalette(sketch, actions, () => kinds);
  const tank = createTank(link, actions, redraw);
  const scoreboard = createScoreboard(chooseJob, link.playSound);
  const parts = [head, easel, palette, tank, scoreboard].map((part) => part.node);
  const node = element('section', { id: 'design-bench', 'aria-label': 'The bench', hidden: true });
  const listenToKeys = listenToTyping(board, sketch, actions, onInput);
  listenToPointing(board, sketch, onInput);
  node.addEventListener('click', (event) => {
    // After a click, the keys should paint and not press that button again.
    if (event.detail > 0 && document.activeElement?.matches('#design-bench button'))
      board.node.focus({ preventScroll: true });
    onInput();
  });

  function keep() {
    kept = { cells: sketch.cells, book: desk.book, isUnsaved: desk.isUnsaved() };
    desk.keepDraft();
    redraw();
  }

  /** The race is only a trial, so the design keeps its job. @param {string} job */
  function chooseJob(job) {
    if (job !== 'race') desk.job = job;
    swimmer.try(job);
    keep();
  }

  /** @param {string} job */
  function readSketch(job) {
    body = readBody(link.game, sketch.cells);
    swimmer.try(job, body.fault ? undefined : toDrawing(sketch.cells));
    note.show(findFault(body, desk.book.budget, kinds));
  }

  /** It reads the drawing at once, so that the trial is under way before the next frame. @param {string} [refusal] */
  function onInput(refusal) {
    if (!bench.isOpen()) return;
    if (body.cells !== sketch.cells) {
      hasPainted = true;
      link.playSound(sketch.cells.size < body.cells.size ? 'erase' : 'paint');
      readSketch(swimmer.job);
    }
    if (refusal) note.show(refusal);
    if (!sketch.stroke && kept.cells !== sketch.cells) keep();
    redraw();
  }

  /** @param {string} job */
  function showDesk(job) {
    readSketch(job);
    kept = { cells: sketch.cells, book: desk.book, isUnsaved: desk.isUnsaved() };
    if (!hasPainted && note.node.hidden)
      note.show(isTouching() ? WELCOME : `${WELCOME} ${KEYS_WELCOME}`, 'news');
    board.cursor = undefined;
    board.frame();
    scoreboard.forget();
  }

  /** In the tank scene, a script or a loaded save may start a trial of its own. */
  function followTank() {
    swimmer.adopt();
    desk.takeSwimmer(swimmer);
    showDesk(swimmer.job);
  }

  return {
    node,
    note,

    /** Call it once the engine has opened its tank. @param {boolean} keepsTrial Whether that tank's body stays, and not the desk's. */
    show(keepsTrial) {
      if (node.hidden) node.append(...parts);
      setShown(node, true);
      listenToKeys(true);
      ({ kinds } = link.ask('kinds'));
      swimmer.adopt();
      if (keepsTrial) followTank();
      else showDesk(desk.job);
      tank.place();
      board.node.focus({ preventScroll: true });
    },

    hide() {
      sketch.release();
      if (kept.cells !== sketch.cells) keep();
      listenToKeys(false);
      setShown(node, false);
      node.replaceChildren();
    },

    update() {
      const trial = link.ask('bench');
      if (trial.subject !== swimmer.subject) followTank();
      if (kept.book !== desk.book && !sketch.stroke) keep();
      head.update(bench.isWholePage(), kept.isUnsaved);
      easel.update(body, desk.book.budget, kinds);
      palette.update();
      tank.update(trial);
      scoreboard.update(trial, desk.book.jobs, Boolean(sketch.stroke));
    },
  };
}
