// The bench's top row: the name, saving, and what can be done next.
import { button, element, setShown, setText } from '../dom.js';
import { showToast } from '../hud/notices.js';
import { isComposing } from '../input/bindings.js';
import { benchButton } from './palette.js';

/** @typedef {import('./bench.js').Bench} Bench */
/** @typedef {Record<string, () => unknown>} Actions */

/** @param {number} count */
const tellRefits = (count) =>
  `${count === 1 ? 'One organism is' : `${count} organisms are`} being refitted, as the cells arrive.`;

/** Saves the design, and offers what can follow. @param {Bench} bench @param {ReturnType<typeof import('./note.js').createNote>} note */
export function saveDesign(bench, note) {
  const { desk } = bench;
  const [origin, refits] = [desk.pageOf(desk.source), desk.replacesSource()];
  const result = desk.save();
  const page = desk.pageOf(desk.source);
  desk.link.playSound(result.ok ? 'buy' : 'refuse');
  if (!result.ok || !page) return note.show(result.ok ? undefined : result.reason);
  const plant =
    bench.canPlant() &&
    button('Plant it', (event) => bench.plant(page, event.currentTarget), { class: 'button primary' });
  const refitted = (refits && bench.canPlant() && origin?.living) || 0;
  // A design that is saved again can still replace the starter that it came from.
  const elder = refits ? desk.book.designs.find(({ starter, job }) => starter && job === page.job) : origin;
  const living = (bench.canPlant() && elder?.living) || 0;
  /** @param {MouseEvent} event */
  function refit(event) {
    if (!desk.link.send({ type: 'refit', from: elder?.name, to: page?.name }, event.currentTarget)) return;
    bench.close();
    showToast({ type: 'goal', title: page?.title ?? '', text: tellRefits(living) });
  }
  const offer =
    living > 0 &&
    button(
      `Refit ${living === 1 ? 'the' : `all ${living}`} ${elder?.title}${living === 1 ? '' : ' bodies'}`,
      refit,
    );
  note.show(
    `Saved in the book. ${refitted > 0 ? tellRefits(refitted) : ''}`,
    'news',
    offer,
    refitted > 0 && button('Watch', bench.close),
    plant,
    bench.wayToStory(),
  );
}

/** @param {import('./desk.js').Desk} desk @param {Actions} actions @param {() => void} onRename */
export function createHead(desk, actions, onRename) {
  const name = element('input', {
    type: 'text',
    'aria-label': 'Name',
    placeholder: 'Name',
    spellcheck: false,
    enterkeyhint: 'done',
  });
  name.addEventListener('input', () => {
    desk.name = name.value;
    onRename();
  });
  // It captures, since the bench lets no key pass the window.
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    event.target === name && event.key === 'Enter' && !isComposing(event) && actions.save();
  addEventListener('keydown', onKey, { capture: true });
  const save = button('Save', () => actions.save());
  const book = benchButton(
    actions,
    'book',
    'Book',
    'Your designs and the starters. Begin from any, or paste a friend’s code.',
  );
  const share = benchButton(actions, 'share', 'Share', 'As a link, a code or a portrait.');
  for (const node of [book, share]) {
    node.classList.add('worded');
    node.append(element('span', {}, node.getAttribute('aria-label')));
  }
  const close = benchButton(actions, 'close', 'Close the bench', 'Your drawing stays here, saved or not.');
  const menu = benchButton(actions, 'menu', 'Menu');
  return {
    node: element('div', { class: 'bench-head' }, name, save, book, share, close, menu),
    /** @param {boolean} isWholePage @param {boolean} isUnsaved */
    update(isWholePage, isUnsaved) {
      if (name.value !== desk.name) name.value = desk.name;
      setText(save, !isUnsaved && desk.replacesSource() ? 'Saved' : 'Save');
      save.classList.toggle('primary', isUnsaved);
      setShown(close, !isWholePage);
      setShown(menu, isWholePage);
    },
  };
}
