// How to play.
import { button, element } from '../dom.js';
import { KINDS, kindIcon } from '../hud/icons.js';
import { openPanel } from '../hud/panels.js';
import { entry } from '../hud/widgets.js';
import { keyLabel } from '../input/bindings.js';
import { isTouching } from '../input/device.js';

const RULES = [
  ['Springs feed', 'A fed Stem divides, but only with room around it. A pile chokes, so keep cells moving.'],
  ['Currents carry', 'A loop over a spring breeds without end. A branch off it takes only the overflow.'],
  ['The nucleus pays', 'Cells that reach it become biomass, which buys evolutions.'],
  ['Moulds wake', 'Fill one with the cells that it asks for, and it becomes an organism that works for you.'],
  [
    'Bodies are drawings',
    'Paint one on the bench. Its cells become organs, and it works as well as they allow.',
  ],
  ['Every cell holds a universe', 'Keep zooming into any of them.'],
  ['Nothing is lost', 'Cells never starve, and erasing and undoing are free.'],
];

const KIND_NOTES = {
  stem: ['Stem', 'The only kind that divides.'],
  leaf: ['Leaf', 'Made by resting in light. Feeds the Stems that it touches.'],
  muscle: ['Muscle', 'Made by a hot vent. Speeds up its lane.'],
  shell: ['Shell', 'Made by minerals. Heavy, and makes walls.'],
  nerve: ['Nerve', 'A Leaf and a Muscle, squeezed together. Steers flocks.'],
};

/** @param {string[]} actions */
function keys(...actions) {
  return element('span', { class: 'keys' }, ...actions.map((action) => element('kbd', {}, keyLabel(action))));
}

/** @param {[string, Node | string][]} rows */
function table(rows) {
  return element(
    'dl',
    { class: 'facts' },
    ...rows.flatMap(([name, how]) => [element('dt', {}, name), element('dd', {}, how)]),
  );
}

export function buildHelp() {
  const byTouch = isTouching();
  const kinds = KINDS.map((kind) =>
    element('li', {}, kindIcon(kind), entry(KIND_NOTES[kind][0], KIND_NOTES[kind][1])),
  );
  return element(
    'div',
    {},
    element('h3', {}, byTouch ? 'Touch' : 'Mouse'),
    table([
      ['Use the tool', byTouch ? 'One finger' : 'Drag'],
      ['Look around', byTouch ? 'Two fingers' : 'Right drag, or scroll sideways'],
      ['Zoom and dive', byTouch ? 'Pinch' : 'Wheel or pinch'],
      ['Ask what a button does', byTouch ? 'Hold it' : 'Point at it'],
    ]),
    element('h3', {}, 'Life'),
    element('div', { class: 'stack' }, ...RULES.map(([name, text]) => entry(name, text))),
    element('h3', {}, 'Kinds of cell'),
    element('ul', { class: 'specimens' }, ...kinds),
    element('h3', {}, 'Keyboard'),
    table([
      ['Move the hand', keys('cursorUp', 'cursorLeft', 'cursorDown', 'cursorRight')],
      ['Press, while held', keys('press')],
      ['Look around', keys('panUp', 'panLeft', 'panDown', 'panRight')],
      ['Zoom out and in', keys('zoomOut', 'zoomIn')],
      ['Change tool', keys('previousTool', 'nextTool')],
      ['Go to the goal', keys('showGoal')],
      ['Open the bench', keys('bench')],
      ['Pause', keys('pause')],
    ]),
    element(
      'div',
      { class: 'row foot' },
      button('All keys', () => openPanel('keys')),
    ),
  );
}
