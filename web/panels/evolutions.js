// What biomass can buy now, above the whole tree.
import {
  button,
  element,
  keyedList,
  setAttribute,
  setShare,
  setShown,
  setText,
  whenChanged,
} from '../dom.js';
import { announce } from '../hud/announcer.js';
import { entry, meter } from '../hud/widgets.js';
import { formatCount } from '../numbers.js';

/** @typedef {import('../hud-model.js').Evolution} Evolution */
/** @typedef {import('../hud/link.js').Link} Link */
/** @typedef {{ evolution: Evolution, children: Branch[], size: number }} Branch */

const MOST_COMING = 2;
const STATE_NAMES = { owned: 'Evolved', offered: 'On offer', forgone: 'Passed over', locked: 'Locked' };

/** @param {Evolution[]} all @param {Evolution} evolution */
const rivalOf = (all, { rival }) => all.find(({ key }) => key === rival);

/** Its text, with what buying it rules out or leaves open. @param {Evolution[]} all @param {Evolution} evolution */
function pitch(all, evolution) {
  const rival = rivalOf(all, evolution);
  if (rival) return `${evolution.text} This or ${rival.name}: you can swap later.`;
  return evolution.level === undefined ? evolution.text : `${evolution.text} It can be bought again.`;
}

/** The other side of a fork that is paid for. @param {Link} link @param {Evolution} forgone @param {() => void} onSwapped */
function createSwap(link, { key, name, text }, onSwapped) {
  const node = button(entry(name, text), swap, { class: 'card swap', 'data-key': key });
  node.append(element('span', { class: 'cost' }, 'Swap'));

  /** @param {MouseEvent} event */
  function swap(event) {
    if (event.detail > 1 || !link.send({ type: 'buy', key }, node)) return;
    announce(`Evolved: ${name}`);
    const list = node.parentElement;
    const place = [...(list?.children ?? [])].indexOf(node);
    onSwapped();
    const heir = list?.children[place];
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  return { node };
}

/** @param {Link} link @param {Evolution} first @param {() => void} onBought */
function createOffer(link, { key, name, text }, onBought) {
  const cost = element('span', { class: 'cost' });
  const saved = meter();
  const node = button(entry(name, text), buy, { class: 'card offer', 'data-key': key });
  node.append(cost, saved);

  /** @param {MouseEvent} event */
  function buy(event) {
    // The second half of a double click would buy whatever slid into this place.
    if (event.detail > 1 || !link.send({ type: 'buy', key }, node)) return;
    announce(`Evolved: ${name}`);
    const next = node.nextElementSibling ?? node.previousElementSibling ?? node.closest('.panel-body');
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    onBought();
  }

  return {
    node,
    /** @param {Evolution} evolution */
    update(evolution) {
      setText(cost, formatCount(evolution.cost));
      setAttribute(node, 'aria-disabled', !evolution.affordable);
      node.classList.toggle('ready', evolution.affordable);
      setShown(saved, !evolution.affordable);
      setShare(saved, (link.hud.biomass ?? 0) / evolution.cost);
    },
  };
}

/** What to save up for. @param {Evolution} evolution */
function drawComing({ name, text, cost, hindrance }) {
  const terms = element(
    'span',
    { class: 'terms' },
    element('span', { class: 'cost' }, formatCount(cost)),
    hindrance,
  );
  return element('div', { class: 'card coming' }, entry(name, text), terms);
}

/** The branches under `parent`, each with its children smallest first. A locked one hides what lies beyond it. @param {Evolution[]} all @param {string | null} parent @returns {Branch[]} */
function growBranches(all, parent) {
  return all
    .filter((evolution) => (evolution.parent ?? null) === parent)
    .map((evolution) => {
      const grown = growBranches(all, evolution.key).sort((a, b) => a.size - b.size);
      const children = evolution.state === 'locked' ? grown.filter(isAlive) : grown;
      return { evolution, children, size: children.reduce((sum, child) => sum + child.size, 1) };
    });
}

/** @param {Branch} branch @returns {boolean} */
function isAlive({ evolution, children }) {
  return evolution.state !== 'locked' || children.some(isAlive);
}

/** The largest child continues its parent's stem, so that a deep tree stays narrow. @param {Branch} root @returns {HTMLElement} */
function drawStem(root) {
  const stem = element('ul');
  for (let /** @type {Branch | undefined} */ branch = root; branch; branch = branch.children.at(-1)) {
    const { name, text, level, state: stage } = branch.evolution;
    const state = level ? 'owned' : stage;
    const bud = element('span', { class: 'bud', role: 'img', 'aria-label': STATE_NAMES[state] });
    const shoots = branch.children.slice(0, -1).map(drawStem);
    stem.append(
      element(
        'li',
        { 'data-state': state },
        bud,
        entry(level ? `${name} ×${level}` : name, state === 'owned' ? text : undefined),
        ...shoots,
      ),
    );
  }
  return stem;
}

/** @param {Link} link */
export function buildEvolutions(link) {
  const offers = element('div', { class: 'stack' });
  const nothing = element('p', { class: 'muted' }, 'Nothing is on offer now.');
  const swaps = element('div', { class: 'stack' });
  const coming = element('div', { class: 'stack' });
  const heading = element('h3');
  const tree = element('div', { class: 'tree' });
  const showOffers = keyedList(
    offers,
    (/** @type {Evolution} */ { key }) => key,
    (evolution) => createOffer(link, evolution, refresh),
  );
  const showSwaps = keyedList(
    swaps,
    (/** @type {Evolution} */ { key }) => key,
    (evolution) => createSwap(link, evolution, refresh),
  );
  const showTree = whenChanged((/** @type {Evolution[]} */ all) => {
    const owned = all.filter(({ state, level }) => state === 'owned' || level).length;
    setText(heading, `The tree · ${owned} of ${all.length - all.filter(({ rival }) => rival).length / 2}`);
    const next = all.filter(({ hindrance }) => hindrance).sort((a, b) => a.cost - b.cost);
    coming.replaceChildren(...next.slice(0, MOST_COMING).map(drawComing));
    tree.replaceChildren(...growBranches(all, null).filter(isAlive).map(drawStem));
  });

  function refresh() {
    const { evolutions } = link.ask('evolutions');
    // What earlier acts left over is cheap, and would otherwise always head the list.
    const isLeftOver = (/** @type {Evolution} */ { act, level }) =>
      Number(act !== link.hud.act && level === undefined);
    const offered = evolutions
      .filter(({ state }) => state === 'offered')
      .sort((a, b) => isLeftOver(a) - isLeftOver(b) || a.cost - b.cost);
    showOffers(offered.map((evolution) => ({ ...evolution, text: pitch(evolutions, evolution) })));
    showSwaps(
      evolutions
        .filter(({ state }) => state === 'forgone')
        .map((each) => ({ ...each, text: `${each.text} In place of ${rivalOf(evolutions, each)?.name}.` })),
    );
    setShown(nothing, offered.length === 0);
    showTree(evolutions.map((evolution) => ({ ...evolution, affordable: false })));
  }

  return { node: element('div', {}, offers, nothing, swaps, coming, heading, tree), refresh };
}
