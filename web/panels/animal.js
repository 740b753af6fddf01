// The choice that opens the Body: every design in the book, as the animal that it would grow into.
import { button, element, setAttribute } from '../dom.js';
import { closePanel } from '../hud/panels.js';

/** @typedef {import('../hud/link.js').Link} Link */

const PREVIEW_WIDTH = 384;
const AXOLOTL = { name: '', title: 'Axolotl', starter: true };

/**
 * Paints it on a canvas, which takes the picture's size.
 * @param {HTMLCanvasElement} canvas @param {import('../hud-model.js').AnimalPicture} picture
 */
export function paintAnimal(canvas, { width, height, dyes, colours }) {
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const dye = Number.parseInt(dyes.slice(2 * pixel, 2 * pixel + 2), 16);
    if (dye) pixels.setUint32(4 * pixel, colours[dye] * 256 + 255);
  }
  Object.assign(canvas, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** Each takes a moment, so they are painted one at a time, as they scroll into view. @param {Link} link */
function createPainter({ game }) {
  /** @type {Map<Element, string>} */
  const designs = new Map();
  /** @type {HTMLCanvasElement[]} */
  const due = [];
  function paintNext() {
    const [canvas] = due;
    if (!canvas.isConnected) return watcher.disconnect();
    paintAnimal(canvas, game.ask('animal', { design: designs.get(canvas), width: PREVIEW_WIDTH }));
    due.shift();
    if (due.length > 0) setTimeout(paintNext, 30);
  }
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      if (due.push(/** @type {HTMLCanvasElement} */ (target)) === 1) setTimeout(paintNext);
    }
  });
  return (/** @type {string} */ design) => {
    const canvas = element('canvas', { 'aria-hidden': true });
    designs.set(canvas, design);
    watcher.observe(canvas);
    return canvas;
  };
}

/** @param {Link} link @returns {import('../hud/panels.js').LiveContent} */
export function buildAnimalChoice(link) {
  const { designs } = link.ask('designs');
  const own = designs.filter(({ starter }) => !starter).reverse();
  const previewOf = createPainter(link);
  const cards = [...own, AXOLOTL, ...designs.filter(({ starter }) => starter)].map(({ name, title }) => {
    const choose = () => link.send({ type: 'grow', design: name }, node) && closePanel();
    const node = button(previewOf(name), choose, { class: 'card' });
    node.append(element('strong', {}, title));
    return { name, node };
  });
  const node = element(
    'div',
    { class: 'stack' },
    element(
      'p',
      { class: 'muted' },
      'Any design can grow to 100,000 cells. Its tails become fins, its fronds gills and its teeth claws. ' +
        'You can choose again, or draw another on the bench, until you lay the first vessel.',
    ),
    element('div', { class: 'animals' }, ...cards.map((card) => card.node)),
  );
  return {
    node,
    refresh() {
      const { choosing } = link.hud;
      for (const card of cards) setAttribute(card.node, 'aria-current', card.name === choosing || undefined);
      if (typeof choosing !== 'string' && node.isConnected) closePanel();
    },
  };
}
