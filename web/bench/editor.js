// Lays out the bench, and keeps its parts and the tank in step with the drawing.
import { element, setShown, setText } from '../dom.js';
import { KINDS } from '../hud/icons.js';
import { closePanel, togglePanel } from '../hud/panels.js';
import { createBoard } from './board.js';
import { readBody } from './body.js';
import { createCaption } from './caption.js';
import { createHead, createNote, saveDesign } from './head.js';
import { fromDrawing, toDrawing } from './lattice.js';
import { benchButton, createPalette } from './palette.js';
import { listenToPointing } from './pointing.js';
import { createScoreboard } from './scoreboard.js';
import { createTank } from './tank.js';
import { listenToTyping } from './typing.js';

/** @typedef {import('./sketch.js').Sketch} Sketch */
/** @typedef {Record<string, () => unknown>} Actions */

const ZOOM_STEP = 1.3;

/** @param {Sketch} sketch @param {import('./lens.js').Lens} lens @returns {Actions} */
function paintingActions(sketch, lens) {
  /** @param {Sketch['paint']} paint */
  const dip = (paint) => () =>
    Object.assign(sketch, { paint, tool: sketch.tool === 'move' ? 'brush' : sketch.tool });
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
    move: take('move'),
    mirror: () => Object.assign(sketch, { isMirrored: !sketch.isMirrored }),
    undo: () => sketch.undo(),
    redo: () => sketch.redo(),
    zoomIn: () => lens.zoom(ZOOM_STEP),
    zoomOut: () => lens.zoom(1 / ZOOM_STEP),
    fit: () => lens.fit(sketch.cells.keys()),
  };
}

/** @param {import('./bench.js').Bench} bench @param {() => void} redraw Asks for a frame. */
export function createEditor(bench, redraw) {
  const { desk } = bench;
  const { sketch, link } = desk;
  let { kinds } = link.ask('kinds');
  let body = readBody(link.game, sketch.cells);
  /** The last drawing that could swim, and the name that the tank has for it. */
  let swimming = { drawing: /** @type {string[]} */ ([]), subject: '' };
  let kept = sketch.cells;
  let isRacing = false;
  let isUnsaved = false;

  const board = createBoard(sketch, redraw);
  const note = createNote();
  /** @type {Actions} */
  const actions = {
    ...paintingActions(sketch, board.lens),
    restart: startTrial,
    save() {
      saveDesign(bench, note);
      onInput();
    },
    book: () => togglePanel('book'),
    share: () => togglePanel('share'),
    menu: () => togglePanel('menu'),
    close: bench.close,
    leave: () => closePanel() || (bench.isWholePage() ? togglePanel('menu') : bench.close()),
  };
  const head = createHead(desk, actions, onInput);
  const palette = createPalette(sketch, actions, () => kinds);
  const caption = createCaption(board, sketch);
  const tank = createTank(link, actions, redraw);
  const scoreboard = createScoreboard(chooseJob);
  const budget = element('p', { class: 'budget' });
  const fit = benchButton(actions, 'fit', 'Show it all');
  const zooms = element(
    'div',
    { class: 'zooms' },
    fit,
    benchButton(actions, 'zoomOut', 'Zoom out'),
    benchButton(actions, 'zoomIn', 'Zoom in'),
  );
  const heading = element('span', { class: 'heading eyebrow', 'aria-hidden': true }, 'Head →');
  const easel = element('div', { class: 'easel' }, board.node, budget, heading, zooms, note.node);
  const node = element(
    'section',
    { id: 'design-bench', 'aria-label': 'The bench', hidden: true },
    head.node,
    element('div', { class: 'drawing-side' }, easel, caption.node),
    palette.node,
    tank.node,
    scoreboard.node,
  );
  const listenToKeys = listenToTyping(board, sketch, actions, onInput);
  listenToPointing(board, sketch, onInput);
  node.addEventListener('click', (event) => {
    // After a click, the keys should paint and not press that button again.
    if (event.detail > 0 && document.activeElement?.matches('#design-bench button'))
      board.node.focus({ preventScroll: true });
    onInput();
  });

  function startTrial() {
    link.game.send({ type: 'benchTrial', job: isRacing ? 'race' : desk.job, drawing: swimming.drawing });
    swimming.subject = link.ask('bench').subject;
    tank.runAhead();
  }

  /** The race is only a trial, so the design keeps its job. @param {string} job */
  function chooseJob(job) {
    isRacing = job === 'race';
    if (!isRacing) desk.job = job;
    startTrial();
    desk.keepDraft();
    onInput();
  }

  function showFault() {
    const over = sketch.cells.size - desk.book.budget;
    const unmade = kinds.filter(({ key, made }) => !made && [...sketch.cells.values()].includes(key));
    note.show(
      body.fault ??
        (over > 0
          ? `It is ${over} over the budget. It swims here, but must be smaller to be saved.`
          : undefined) ??
        (unmade[0] &&
          `You cannot make ${unmade[0].name} cells here yet, so one that you plant would wait for them.`),
    );
  }

  /** It reads the drawing at once, so that the trial is under way before the next frame. @param {string} [refusal] */
  function onInput(refusal) {
    if (!bench.isOpen()) return;
    if (body.cells !== sketch.cells) {
      body = readBody(link.game, sketch.cells);
      const drawing = body.fault ? swimming.drawing : toDrawing(sketch.cells);
      if (String(drawing) !== String(swimming.drawing)) Object.assign(swimming, { drawing }) && startTrial();
      showFault();
    }
    if (refusal) note.show(refusal);
    if (!sketch.stroke) {
      if (kept !== sketch.cells) desk.keepDraft();
      kept = sketch.cells;
      isUnsaved = desk.isUnsaved();
    }
    redraw();
  }

  /** A script may start a trial of its own in the tank scene. */
  function followScript() {
    const { drawing, job } = link.ask('swimmer');
    sketch.replace(fromDrawing(drawing));
    swimming = { drawing: toDrawing(sketch.cells), subject: link.ask('bench').subject };
    isRacing = job === 'race';
    if (!isRacing) desk.job = job;
    board.frame();
    onInput();
  }

  return {
    node,
    note,

    /** Shows what is on the desk, in a tank that the engine has opened. */
    show() {
      setShown(node, true);
      listenToKeys(true);
      ({ kinds } = link.ask('kinds'));
      body = readBody(link.game, sketch.cells);
      kept = sketch.cells;
      isRacing = false;
      const found = link.ask('swimmer');
      const there = toDrawing(fromDrawing(found.drawing));
      swimming = {
        drawing: body.fault ? there : toDrawing(sketch.cells),
        subject: link.ask('bench').subject,
      };
      if (found.job !== desk.job || String(there) !== String(swimming.drawing)) startTrial();
      board.cursor = undefined;
      board.frame();
      board.node.focus({ preventScroll: true });
      scoreboard.forget();
      tank.place();
      showFault();
      onInput();
    },

    hide() {
      sketch.release();
      desk.keepDraft();
      listenToKeys(false);
      setShown(node, false);
    },

    update() {
      const trial = link.ask('bench');
      if (trial.subject !== swimming.subject) followScript();
      const { size } = sketch.cells;
      setText(
        budget,
        `${size} of ${desk.book.budget.toLocaleString('en')} cells${body.room ? ` · belly holds ${body.room}` : ''}`,
      );
      budget.classList.toggle('flaw', size > desk.book.budget);
      setShown(fit, !board.lens.isFitted);
      head.update(bench.isWholePage(), isUnsaved);
      board.update(body);
      caption.update(body, kinds);
      palette.update();
      tank.update(trial);
      scoreboard.update(trial, desk.book.jobs, isRacing ? 'race' : desk.job, Boolean(sketch.stroke));
    },
  };
}
