// Credits, and the notices that the libraries inside the page require.
import { element } from '../dom.js';
import { entry } from '../hud/widgets.js';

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

export function buildCredits() {
  return element(
    'div',
    { class: 'stack' },
    element('p', { class: 'epigraph', lang: 'la' }, 'Omnis cellula e cellula.'),
    element('p', { class: 'muted' }, 'Every cell comes from a cell. Thank you for playing.'),
    element(
      'p',
      { class: 'muted' },
      'Cellula is written in C, and runs as WebAssembly on WebGL2. Its microbes are drawn by code, and its sound is synthesised as you play.',
    ),
    element('h3', {}, 'Third-party notices'),
    ...LIBRARIES.map(([name, notice]) => entry(name, notice)),
    element('h3', {}, 'Each is used under the MIT licence'),
    ...MIT_LICENCE.map((paragraph) => element('p', { class: 'small-print' }, paragraph)),
  );
}
