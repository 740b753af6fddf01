// The drawing's side of the bench: the board, with the budget, the zoom and a note on it, and its caption.
import { element, setShown, setText } from '../dom.js';
import { formatCount } from '../numbers.js';
import { createBoard } from './board.js';
import { createCaption } from './caption.js';
import { createNote } from './note.js';
import { benchButton } from './palette.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./model.js').KindInfo} KindInfo */

const ZOOM_STEP = 1.3;

/** What keeps a body from swimming, from being saved, or from being filled. @param {Body} body @param {number} budget @param {KindInfo[]} kinds */
export function findFault({ cells, fault }, budget, kinds) {
  if (fault) return fault;
  if (cells.size > budget)
    return `It is ${cells.size - budget} over the budget, and must be trimmed to be saved.`;
  const painted = new Set(cells.values());
  const unmade = kinds.find(({ key, made }) => !made && painted.has(key));
  return unmade && `You cannot make ${unmade.name} cells here yet.`;
}

/** @param {import('./sketch.js').Sketch} sketch @param {() => void} redraw */
export function createEasel(sketch, redraw) {
  const board = createBoard(sketch, redraw);
  const caption = createCaption(board, sketch);
  const note = createNote();
  const actions = {
    zoomIn: () => board.lens.zoom(ZOOM_STEP),
    zoomOut: () => board.lens.zoom(1 / ZOOM_STEP),
    fit: () => board.lens.fit(sketch.cells.keys()),
  };
  const cost = element('p', { class: 'budget' });
  const fit = benchButton(actions, 'fit', 'Show it all');
  const zooms = element(
    'div',
    { class: 'zooms' },
    fit,
    benchButton(actions, 'zoomOut', 'Zoom out'),
    benchButton(actions, 'zoomIn', 'Zoom in'),
  );
  const heading = element('span', { class: 'heading eyebrow', 'aria-hidden': true }, 'Head →');
  const easel = element('div', { class: 'easel' }, board.node, cost, heading, zooms, note.node);
  return {
    node: element('div', { class: 'drawing-side' }, easel, caption.node),
    board,
    note,
    actions,
    /** @param {Body} body @param {number} budget @param {KindInfo[]} kinds */
    update(body, budget, kinds) {
      const belly = body.room ? ` · belly holds ${body.room}` : '';
      setText(cost, `${formatCount(body.cells.size)} of ${formatCount(budget)} cells${belly}`);
      cost.classList.toggle('flaw', body.cells.size > budget);
      setShown(fit, !board.lens.isFitted);
      board.update(body);
      caption.update(body, kinds);
    },
  };
}
