// A wild cell's challenge, in the goal's place, and the choice of gene that it awards.
import { button, element, keyedList, setShare, setShown, setText, whenChanged } from '../dom.js';
import { announce } from './announcer.js';
import { icon } from './icons.js';
import { commandButton, entry, meter } from './widgets.js';

/** @typedef {import('../hud-model.js').Described} Gene */

/** @param {import('./link.js').Link} link @param {Gene} gene */
function createGeneChoice(link, { key, name, text }) {
  const node = button(icon('gene'), () => link.send({ type: 'chooseGene', key }, node), {
    class: 'card ready',
  });
  node.append(entry(name, text));
  return { node };
}

/** @param {import('./link.js').Link} link @returns {import('../hud-model.js').Piece} */
export function createChallenge(link) {
  const eyebrow = element('p', { class: 'eyebrow' });
  const title = element('h2', { class: 'goal-text' });
  const bar = meter();
  const text = element('p', { class: 'hint' });
  const ways = element(
    'div',
    { class: 'row' },
    commandButton(link, 'Reset', () => ({ type: 'reset' })),
    commandButton(link, 'Skip', () => ({ type: 'skip' })),
  );
  const leave = commandButton(link, 'Back out', () => ({ type: 'skip' }));
  const genes = element('div', { class: 'stack', role: 'group', 'aria-label': 'Choose a gene' });
  const node = element(
    'section',
    { id: 'challenge', 'aria-label': 'Challenge' },
    eyebrow,
    title,
    element('div', { class: 'progress' }, bar),
    text,
    ways,
    genes,
    leave,
  );

  const showGenes = keyedList(
    genes,
    (/** @type {Gene} */ gene) => gene.key,
    (gene) => createGeneChoice(link, gene),
  );
  const introduce = whenChanged((/** @type {string[] | undefined} */ words) => words && announce(...words));

  return {
    node,
    update({ challenge }) {
      setShown(node, challenge);
      if (!challenge) return introduce(undefined);
      const choices = challenge.done ? challenge.genes : undefined;
      const stage = choices?.length ? 'Solved · choose a gene' : challenge.done ? 'Solved' : 'Challenge';
      introduce([stage, challenge.title, challenge.done ? '' : challenge.text]);
      setText(eyebrow, stage);
      setText(title, challenge.title);
      setText(text, challenge.done ? '' : challenge.text);
      setShare(bar, challenge.progress ?? 0);
      setShown(ways, !challenge.done);
      setShown(leave, challenge.done && !choices?.length);
      showGenes(choices);
    },
  };
}
