// Genes and achievements.
import { element, keyedList, setText, whenChanged } from '../dom.js';
import { icon } from '../hud/icons.js';
import { entry, switchField } from '../hud/widgets.js';

/** @typedef {import('../hud/link.js').Link} Link */
/** @typedef {import('../hud-model.js').Answers['genes']['genes'][number]} Gene */

/** @param {Link} link @param {Gene} first */
function createGene(link, { key, name, text }) {
  const { node, input } = switchField(entry(name, text), (on) => {
    if (!link.send({ type: 'gene', key, on }, input)) input.checked = !on;
  });
  node.className = 'card';
  return {
    node,
    /** @param {Gene} gene */
    update({ on }) {
      input.checked = on;
    },
  };
}

/** @param {Link} link */
export function buildGenes(link) {
  const heading = element('h3');
  const list = element('div', { class: 'stack' });
  const advice = element(
    'p',
    { class: 'muted' },
    'Some wild cells hold a challenge. Dive in and solve it, to win a gene that bends a rule. Swapping genes is free.',
  );
  const show = keyedList(
    list,
    (/** @type {Gene} */ gene) => gene.key,
    (gene) => createGene(link, gene),
  );

  function refresh() {
    const { slots, genes } = link.ask('genes');
    const owned = genes.filter((gene) => gene.owned);
    const inUse = owned.length ? ` · ${owned.filter((gene) => gene.on).length} of ${slots} in use` : '';
    setText(heading, `${owned.length} of ${genes.length} found${inUse}`);
    show(owned);
  }

  return { node: element('div', {}, advice, heading, list), refresh };
}

/** @param {Link} link */
export function buildAchievements(link) {
  const node = element('div');
  const show = whenChanged(
    (/** @type {import('../hud-model.js').Answers['achievements']} */ { achievements }) => {
      const rows = achievements.map(({ name, text, earned }) =>
        element(
          'li',
          { class: earned ? 'earned' : undefined },
          element(
            'span',
            { class: 'plate', role: 'img', 'aria-label': earned ? 'Earned' : 'Not yet' },
            icon(earned ? 'check' : 'award'),
          ),
          entry(name, text),
        ),
      );
      const earned = achievements.filter((achievement) => achievement.earned).length;
      node.replaceChildren(
        element('h3', {}, `${earned} of ${achievements.length} earned`),
        element('ul', { class: 'specimens awards' }, ...rows),
      );
    },
  );
  return { node, refresh: () => show(link.ask('achievements')) };
}
