// Credits: what the game is made of and owes, and then the notices that its parts require.
import alegreyaLicence from '../../assets/fonts/alegreya-licence.txt';
import interLicence from '../../assets/fonts/inter-licence.txt';
import { element } from '../dom.js';
import { icon } from '../hud/icons.js';
import { entry } from '../hud/widgets.js';

const MAKING = [
  [
    'Every cell is real',
    'Each cell is a body of its own in the water. Piles, jams and flocks come from their pushing.',
  ],
  [
    'The zoom has no end',
    'A universe grows from its cell’s number when you dive in, the same each time, until you change it.',
  ],
  ['Nothing is recorded', 'Every note is synthesised as you play, and the microbes are drawn by code.'],
  ['One file', 'The game is C, running as WebAssembly on WebGL2. It asks the network for nothing.'],
];

const DEBTS = [
  ['Robert Hooke, 1665', 'Looked at cork, and named the cell after a small room.'],
  ['Antonie van Leeuwenhoek, 1674', 'Looked at lake water, and found it crowded.'],
  [
    'Robert Remak, 1852',
    'Showed that cells come from the division of cells. Rudolf Virchow made it a motto.',
  ],
  ['Ernst Haeckel, 1904', 'Drew the plankton as if it were architecture.'],
  ['Jim Blinn, 1982', 'Found how to make shapes melt together, as these membranes do.'],
  ['Craig Reynolds, 1987', 'Showed that three rules make a flock.'],
];

const THANKS = [
  ['Alegreya', 'The titles’ typeface, by Juan Pablo del Peral.'],
  ['Inter', 'The interface’s typeface, by Rasmus Andersson.'],
  ['Emscripten, musl, cglm and stb_image', 'They carry C into the browser, and do its sums.'],
];

const LIBRARIES = [
  ['cglm', 'Copyright (c) 2015 Recep Aslantas'],
  ['stb_image', 'Copyright (c) 2017 Sean Barrett'],
  ['Emscripten', 'Copyright (c) 2010-2014 Emscripten authors'],
  ['musl', 'Copyright © 2005-2020 Rich Felker, et al.'],
];

const MIT_LICENCE = [
  `Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
  associated documentation files (the "Software"), to deal in the Software without restriction, including
  without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
  copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the
  following conditions:`,
  `The above copyright notice and this permission notice shall be included in all copies or substantial
  portions of the Software.`,
  `THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT
  LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO
  EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER
  IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE
  USE OR OTHER DEALINGS IN THE SOFTWARE.`,
];

/** @param {string} title @param {string[][]} rows */
function section(title, rows) {
  return [element('h3', {}, title), ...rows.map(([name, text]) => entry(name, text))];
}

/** @param {string} title @param {string[]} paragraphs */
function licence(title, paragraphs) {
  return element(
    'details',
    { class: 'licence' },
    element('summary', {}, title, icon('arrow')),
    ...paragraphs.map((paragraph) => element('p', { class: 'small-print' }, paragraph)),
  );
}

/** @param {string} text */
const paragraphsOf = (text) => text.replace(/-{5,}/g, '').split(/\n\s*\n/);

export function buildCredits() {
  return element(
    'div',
    { class: 'stack' },
    element('p', { class: 'epigraph', lang: 'la' }, 'Omnis cellula e cellula.'),
    element(
      'p',
      { class: 'muted' },
      'Every cell comes from a cell: yours too, without a break, for some four billion years. Thank you for playing.',
    ),
    ...section('How it is made', MAKING),
    ...section('It owes its ideas to', DEBTS),
    ...section('With thanks for', THANKS),
    element('h3', {}, 'Licences'),
    element(
      'div',
      {},
      licence('The libraries: MIT', [...LIBRARIES.map((library) => library.join(': ')), ...MIT_LICENCE]),
      licence('Alegreya: SIL Open Font License', paragraphsOf(alegreyaLicence)),
      licence('Inter: SIL Open Font License', paragraphsOf(interLicence)),
    ),
  );
}
