// The field guide: what the player has found, and the shadows of what is left.
import { fromDrawing } from '../bench/lattice.js';
import { createThumbnail } from '../bench/portrait.js';
import { button, element, setStyle, whenChanged } from '../dom.js';
import { icon, lineIcon } from '../hud/icons.js';
import { entry } from '../hud/widgets.js';
import { openOnBench } from '../hud/wild-card.js';
import { EMBLEMS } from './emblems.js';

/** @typedef {import('../hud-model.js').GuideEntry} GuideEntry */

/** @type {{ url: string, columns: number } | undefined} */
let atlas;

/** @param {import('../engine.js').Engine} game */
function loadAtlas(game) {
  const { png, columns } = game.atlas();
  return { url: URL.createObjectURL(new Blob([png], { type: 'image/png' })), columns };
}

/** @param {GuideEntry} item */
function drawPlate({ key, tile }) {
  if (typeof tile !== 'number' || tile < 0 || !atlas) {
    const emblem = EMBLEMS[key];
    return element('span', { class: 'plate' }, emblem ? lineIcon(emblem) : icon(key));
  }
  const picture = element('span', { class: 'tile' });
  setStyle(picture, 'background-image', `url(${atlas.url})`);
  setStyle(picture, '--columns', String(atlas.columns));
  setStyle(picture, '--column', String(tile % atlas.columns));
  setStyle(picture, '--row', String(Math.floor(tile / atlas.columns)));
  return element('span', { class: 'plate' }, picture);
}

/** @param {GuideEntry} item */
function drawFound(item) {
  const words = entry(item.name, item.note);
  if (item.foundAs) words.append(element('em', {}, `First met as ${item.foundAs}`));
  return element('li', {}, drawPlate(item), words);
}

/** @param {string} group @param {GuideEntry[]} items */
function drawGroup(group, items) {
  const found = items.filter((item) => item.found);
  const missing = items.filter((item) => !item.found);
  return [
    element('h3', {}, `${group.endsWith('s') ? group : `${group}s`} · ${found.length} of ${items.length}`),
    element('ul', { class: 'specimens' }, ...found.map(drawFound)),
    element('div', { class: 'shadows', 'aria-hidden': true }, ...missing.map(drawPlate)),
  ];
}

/** The newest come first. @param {import('../hud/link.js').Link} link @param {import('../bench/bench.js').Bench} bench @param {import('../hud-model.js').WildBody[]} bodies */
function drawBodies(link, bench, bodies) {
  if (bodies.length === 0) return [];
  const portraits = bodies.map((body) => {
    const picture = createThumbnail(link.game, () => fromDrawing(body.drawing));
    const node = button(picture, () => openOnBench(bench, body), {
      class: 'body-plate',
      'aria-label': `Open ${body.name} on the bench`,
      disabled: link.hud.canDesign ? undefined : '',
    });
    node.append(body.name);
    return node;
  });
  return [
    element('h3', {}, `wild bodies · ${bodies.length}`),
    element('div', { class: 'wild-bodies' }, ...portraits.reverse()),
  ];
}

/** @param {import('../hud/link.js').Link} link @param {import('../bench/bench.js').Bench} bench */
export function buildGuide(link, bench) {
  atlas ??= loadAtlas(link.game);
  const node = element('div');
  const show = whenChanged(
    (/** @type {import('../hud-model.js').Answers['guide']} */ { entries, bodies }) => {
      const groups = [...new Set(entries.map((item) => item.group))];
      node.replaceChildren(
        element('p', { class: 'muted' }, 'Inspect something, and it is entered here.'),
        ...drawBodies(link, bench, bodies),
        ...groups.flatMap((group) =>
          drawGroup(
            group,
            entries.filter((item) => item.group === group),
          ),
        ),
      );
    },
  );
  return { node, refresh: () => show(link.ask('guide')) };
}
