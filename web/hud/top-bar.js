// The counters, and the buttons for evolving, time and the menu.
import { button, element, setAttribute, setShown, setText } from '../dom.js';
import { keyLabel } from '../input/bindings.js';
import { formatCount, formatRate } from '../numbers.js';
import { isOpening } from './dock.js';
import { icon } from './icons.js';
import { isPanelOpen, togglePanel } from './panels.js';
import { withTooltip } from './tooltip.js';
import { iconButton } from './widgets.js';

/** @typedef {import('../hud-model.js').Piece} Piece */
/** @typedef {import('./link.js').Link} Link */

/** @param {Link} link @param {string} name @param {string} tip */
function createCounter(link, name, tip) {
  const figure = element('span');
  const unit = element('span', { class: 'unit' });
  const value = element('span', { class: 'value' }, figure, unit);
  const note = element('span', { class: 'note' });
  const node = button(null, () => link.hud.scene === 'story' && togglePanel('history'), {
    class: `counter ${name.toLowerCase()}`,
  });
  node.append(element('span', { class: 'eyebrow' }, name), value, note);
  return {
    node: withTooltip(node, () => ({ title: name, text: tip })),
    /** @param {number} count @param {string} remark */
    show(count, remark) {
      const [digits, word] = formatCount(count).split(' ');
      setText(figure, digits);
      setText(unit, word && ` ${word}`);
      setText(note, remark);
    },
  };
}

/** @param {Link} link @param {() => boolean} figuresAreDue @returns {Piece} */
export function createCounters(link, figuresAreDue) {
  const cells = createCounter(
    link,
    'Cells',
    'The cells that live here. The total below counts the cells inside cells.',
  );
  const biomass = createCounter(
    link,
    'Biomass',
    'Cells that reach the nucleus become biomass, which buys evolutions.',
  );
  return {
    node: element('div', { id: 'counters' }, cells.node, biomass.node),
    update(hud) {
      if (!figuresAreDue()) return;
      const here = hud.cells ?? 0;
      const total = hud.totalCells ?? here;
      setShown(cells.node, total > 1);
      cells.show(here, total > here ? `${formatCount(total)} in all` : '');
      setShown(biomass.node, typeof hud.biomass === 'number');
      biomass.show(hud.biomass ?? 0, hud.income ? `+${formatRate(hud.income)}/s` : '');
    },
  };
}

/** @param {Link} link @returns {Piece} */
export function createEvolveButton(link) {
  const badge = element('span', { class: 'badge' });
  const node = button(icon('evolve'), () => togglePanel('evolutions'), { id: 'evolve' });
  node.append('Evolve', badge);
  withTooltip(node, () => ({
    title: 'Evolve',
    text: link.hud.offers?.affordable
      ? 'You have the biomass for something new.'
      : 'See what biomass can buy.',
    keys: keyLabel('evolve'),
  }));
  return {
    node,
    update({ offers }) {
      setShown(node, offers);
      setShown(badge, offers?.affordable);
      setText(badge, String(offers?.affordable ?? 0));
      node.classList.toggle('ready', Boolean(offers?.affordable));
      setAttribute(node, 'aria-expanded', isPanelOpen('evolutions'));
    },
  };
}

/** @param {import('../input/actions.js').Actions} actions @returns {Piece} */
export function createClockButtons(actions) {
  const pause = iconButton(
    { icon: 'pause', name: 'Pause', tip: 'You can build while paused.', action: 'pause' },
    actions.pause,
  );
  const speed = iconButton({ icon: 'fast', name: 'Double speed', action: 'speed' }, actions.speed);
  const menu = iconButton({ icon: 'menu', name: 'Menu', action: 'menu' }, () => togglePanel('menu'));
  return {
    node: element('div', { id: 'clock' }, pause, speed, menu),
    update(hud) {
      const wanted = !isOpening(hud);
      setShown(pause, wanted || hud.paused);
      const isFast = (hud.speed ?? 1) > 1;
      setShown(speed, wanted || isFast);
      setAttribute(speed, 'data-times', isFast && hud.fastest ? `${hud.speed}×` : undefined);
      setAttribute(pause, 'aria-pressed', Boolean(hud.paused));
      setAttribute(speed, 'aria-pressed', isFast);
      setAttribute(menu, 'aria-expanded', isPanelOpen('menu'));
    },
  };
}

/** @param {import('../input/actions.js').Actions} actions @returns {Piece} */
export function createPausedSign(actions) {
  const node = button(icon('play'), actions.pause, { id: 'paused' });
  node.append(element('strong', {}, 'Paused'), element('span', { class: 'muted' }, 'Resume'));
  return { node, update: (hud) => setShown(node, hud.paused) };
}
