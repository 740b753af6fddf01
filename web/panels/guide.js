// The field guide: what the player has found, and the shadows of what is left.
import { element, setStyle, whenChanged } from '../dom.js';
import { icon, lineIcon } from '../hud/icons.js';
import { entry } from '../hud/widgets.js';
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

/** @param {import('../hud/link.js').Link} link */
export function buildGuide(link) {
  atlas ??= loadAtlas(link.game);
  const node = element('div');
  const show = whenChanged((/** @type {GuideEntry[]} */ entries) => {
    const groups = [...new Set(entries.map((item) => item.group))];
    node.replaceChildren(
      element('p', { class: 'muted' }, 'Inspect something, and it is entered here.'),
      ...groups.flatMap((group) =>
        drawGroup(
          group,
          entries.filter((item) => item.group === group),
        ),
      ),
    );
  });
  return { node, refresh: () => show(link.ask('guide').entries) };
}
