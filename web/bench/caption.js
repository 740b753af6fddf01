// The line under the board, which says in plain words what is pointed at, or what the paint in hand makes.
import { element, setText, whenChanged } from '../dom.js';
import { announce } from '../hud/announcer.js';
import { describeKind, ERASER_TIP, TOOLS } from './palette.js';

/** @typedef {import('./model.js').KindInfo} KindInfo */
/** @typedef {{ title: string, text: string, flaw?: string | null }} Words */

/** @param {import('./body.js').Body} body @param {number} site @param {KindInfo[]} kinds @returns {Words | undefined} */
function explainSite({ cells, organs, belly, room }, site, kinds) {
  if (belly.has(site))
    return {
      title: 'Belly',
      text: `It holds ${room} cells, two for each empty site. Erase round it or stretch the body, and it holds more.`,
    };
  const kind = kinds.find(({ key }) => key === cells.get(site));
  if (!kind) return undefined;
  const organ = organs.get(site);
  const info = kind.organs.find(({ key }) => key === organ?.organ);
  if (!organ || !info) return { title: kind.name, text: '', flaw: 'It is not part of a body yet.' };
  const gift = organ.strength > 1 ? ' A Leaf beside it doubles its strength.' : '';
  return {
    title: `${info.name}, ${Math.round(100 * organ.strength)}% strong`,
    text: info.text + gift,
    flaw: organ.flaw,
  };
}

/** @param {import('./sketch.js').Sketch} sketch @param {KindInfo[]} kinds @returns {Words} */
function explainPaint(sketch, kinds) {
  const { paint, tool } = sketch;
  if (sketch.isShaping()) return { title: TOOLS[tool].name, text: TOOLS[tool].tip ?? '' };
  const kind = kinds.find(({ key }) => key === paint);
  return kind ? { title: kind.name, text: describeKind(kind) } : { title: 'Eraser', text: ERASER_TIP };
}

/** @param {import('./board.js').Board} board @param {import('./sketch.js').Sketch} sketch */
export function createCaption(board, sketch) {
  const [title, flaw, text] = [element('strong'), element('span', { class: 'flaw' }), element('span')];
  const show = whenChanged((/** @type {Words} */ words) => {
    setText(title, words.title);
    setText(flaw, words.flaw);
    setText(text, words.text);
    if (board.node.matches(':focus-visible')) announce(words.title, words.flaw ?? words.text);
  });
  /** A new paint is explained until it is used, or the cursor moves on. @type {{ paint: string, cursor?: number }} */
  let chosen = { paint: '' };
  let { cells } = sketch;
  return {
    node: element('p', { class: 'bench-caption' }, title, ' ', flaw, ' ', text),
    /** @param {import('./body.js').Body} body @param {KindInfo[]} kinds */
    update(body, kinds) {
      const { cursor } = board;
      if (chosen.paint !== sketch.paint + sketch.tool) chosen = { paint: sketch.paint + sketch.tool, cursor };
      if (chosen.cursor !== cursor || sketch.stroke || cells !== sketch.cells) chosen.cursor = undefined;
      ({ cells } = sketch);
      const isPointing = cursor !== undefined && chosen.cursor === undefined;
      show((isPointing && explainSite(body, cursor, kinds)) || explainPaint(sketch, kinds));
    },
  };
}
