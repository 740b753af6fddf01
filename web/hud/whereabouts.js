// Where the camera is: the path of cells that leads here, and how large things are.
import { button, element, keyedList, setAttribute, setShown, setStyle, setText } from '../dom.js';
import { isScenery } from './lab-bench.js';
import { iconButton } from './widgets.js';

/** @typedef {{ name: string, depth: number }} Crumb */

/** The outermost place, and this many of the innermost. */
const INNER_CRUMBS = 3;

/** @param {import('./link.js').Link} link @param {Crumb} first */
function createCrumb(link, { depth }) {
  const name = element('span');
  const control = button(name, () => link.send({ type: 'flyTo', depth }, control), { class: 'crumb' });
  const node = element('li', {}, control);
  return {
    node,
    /** @param {Crumb & { afterGap: boolean, isLast: boolean }} crumb */
    update(crumb) {
      setText(name, crumb.name);
      node.classList.toggle('after-gap', crumb.afterGap);
      setAttribute(control, 'aria-current', crumb.isLast ? 'location' : undefined);
    },
  };
}

/** @param {import('./link.js').Link} link @param {import('../input/actions.js').Actions} actions @returns {import('../hud-model.js').Piece} */
export function createWhereabouts(link, actions) {
  const crumbs = element('ol', { class: 'crumbs' });
  const showCrumbs = keyedList(
    crumbs,
    (/** @type {Crumb & { afterGap: boolean, isLast: boolean }} */ crumb) => crumb.depth,
    (crumb) => createCrumb(link, crumb),
  );
  const home = iconButton(
    { icon: 'cell', name: 'The first cell', tip: 'Fly to it, from anywhere.', action: 'home' },
    actions.home,
  );
  const whole = iconButton({ icon: 'fit', name: 'Show it all', tip: 'Fit this water to the screen.' }, () =>
    link.send({ type: 'flyTo', depth: link.hud.depth ?? 0 }, whole),
  );
  whole.id = 'show-all';
  const size = element('span');
  const rule = element('span', { class: 'rule' });
  const scale = element('div', { class: 'scale-bar' }, size, rule);

  return {
    node: element(
      'nav',
      { id: 'whereabouts', 'aria-label': 'Where you are' },
      crumbs,
      element('div', { class: 'row' }, whole, home, scale),
    ),
    update(hud) {
      const { breadcrumb, scaleBar } = isScenery(hud) ? {} : hud;
      const path = breadcrumb && breadcrumb.length > 1 ? breadcrumb : [];
      const shown = path.filter((_, i) => i === 0 || i >= path.length - INNER_CRUMBS);
      showCrumbs(
        shown.map((crumb, i) => ({
          ...crumb,
          afterGap: i > 0 && crumb.depth > shown[i - 1].depth + 1,
          isLast: i === shown.length - 1,
        })),
      );
      setShown(whole, breadcrumb);
      setShown(home, breadcrumb);
      setShown(scale, scaleBar);
      setText(size, scaleBar?.text);
      setStyle(rule, 'width', `${Math.round(scaleBar?.px ?? 0)}px`);
    },
  };
}
