// What the card of an organism's cell offers: its design, another job, and a ferry's route.
import { button, element, setShown, whenChanged } from '../dom.js';
import { icon } from './icons.js';
import { showToast } from './notices.js';

/** @param {import('./link.js').Link} link @param {boolean | undefined} hasRoute */
function teachRoute(link, hasRoute) {
  link.send({ type: 'closeInspect' });
  link.send({ type: 'tool', key: 'stir' });
  showToast({
    title: 'Show it the way',
    text: hasRoute
      ? 'Drag the ferry to where cells wait, and it loads there, at the ring. Anywhere else, an end of its route moves there.'
      : 'It loads where it is now. Drag it to where it should unload.',
  });
}

/** @param {import('./link.js').Link} link @param {import('../bench/bench.js').Bench} bench @returns {import('../hud-model.js').Piece} */
export function createOrganismCard(link, bench) {
  const edit = button(icon('bench'), () => link.hud.organism && bench.edit(link.hud.organism));
  edit.append('Edit design');
  const route = button('Route', () => teachRoute(link, link.hud.organism?.hasRoute));
  const jobs = element('select');
  jobs.addEventListener('change', () => {
    const { x, y, job = '' } = link.hud.organism ?? {};
    if (!link.send({ type: 'order', x, y, job: jobs.value }, jobs)) jobs.value = job;
  });
  const node = element(
    'div',
    {},
    element('label', { class: 'field' }, 'Job', jobs),
    element('div', { class: 'row' }, edit, route),
  );
  const listJobs = whenChanged((/** @type {[unknown, string]} */ [, chosen]) => {
    const offered = link
      .ask('designs')
      .jobs.filter(({ key, known }) => key === chosen || (known && key !== 'race'));
    jobs.replaceChildren(...offered.map(({ key, name }) => element('option', { value: key }, name)));
    jobs.value = chosen;
  });
  return {
    node,
    update({ organism, inspected }) {
      setShown(node, organism);
      if (!organism) return;
      listJobs([inspected?.cell, organism.job]);
      setShown(route, organism.job === 'ferry');
    },
  };
}
