// Opens and closes the bench: over a game, or as the whole page in the tank scene.
import { byId, element } from '../dom.js';
import { addPanel, closePanel, isPanelOpen } from '../hud/panels.js';
import { hideTooltip } from '../hud/tooltip.js';
import { tryToAsk } from './body.js';
import { buildBook } from './book.js';
import { Desk } from './desk.js';
import { Drafts } from './drafts.js';
import { createEditor } from './editor.js';
import { linkTo, takeLinkedBook, takeLinkedCode } from './links.js';
import { buildShare } from './share.js';

/**
 * @typedef {object} Bench
 * @property {Desk} desk
 * @property {() => boolean} isOpen
 * @property {() => boolean} isWholePage
 * @property {(take?: () => unknown) => void} open `take` puts a design on the desk. By default it is the likeliest.
 * @property {() => void} close
 * @property {(organism: import('../hud-model.js').Organism) => void} edit Opens its design, or the unsaved changes to that.
 * @property {() => boolean} canPlant
 * @property {(page: import('./model.js').Page, control: EventTarget | null) => void} plant Puts it in hand.
 * @property {() => HTMLElement | undefined} wayToStory
 */

/** @param {import('../hud/link.js').Link} link @param {boolean} isScripted @param {() => void} redraw Asks for a frame. */
export function createBench(link, isScripted, redraw) {
  const drafts = new Drafts(!isScripted);
  const desk = new Desk(link, drafts);
  let isOpen = false;
  let isReady = false;
  /** Whose book the desk's design came from. @type {string | undefined} */
  let scene;

  /** @type {Bench} */
  const bench = {
    desk,
    isOpen: () => isOpen,
    isWholePage: () => scene === 'tank',
    canPlant: () => scene !== 'tank',
    open(take = takeLikeliest) {
      noteScene();
      closePanel();
      desk.readBook();
      take();
      show(false);
    },
    close() {
      if (!isOpen || bench.isWholePage()) return;
      link.game.send({ type: 'bench', on: false });
      putAway();
    },
    edit({ design: name, job, drawing }) {
      bench.open(() => {
        if (desk.id && desk.source === name && desk.isUnsaved()) return;
        const page = desk.pageOf(name);
        if (page) desk.takePage(page);
        else desk.takeDesign({ name, job, drawing: drawing ?? [] });
      });
    },
    plant({ name, starter }, control) {
      if (!link.send({ type: 'tool', key: starter ? name : `design:${name}` }, control)) return;
      closePanel();
      bench.close();
    },
    wayToStory() {
      const written = bench.isWholePage() && desk.writeCode();
      if (typeof written === 'object')
        return element('a', { class: 'button', href: linkTo(written.code, 'story') }, 'Take to the story');
    },
  };
  const editor = createEditor(bench, redraw);

  function noteScene() {
    const running = link.game.status().scene;
    if (scene !== running) desk.id = '';
    scene = running;
  }

  /** Unsaved work comes first, then the design in hand, the last that was open, and the newest. */
  function takeLikeliest() {
    const inHand = link.hud.tools?.find(({ key }) => key === link.hud.tool)?.design;
    if (desk.id && (desk.isUnsaved() || !inHand || inHand === desk.source)) return;
    const draft = desk.id ? undefined : drafts.list().find((other) => other.scene === scene);
    if (draft) return desk.takeDraft(draft);
    const { designs } = desk.book;
    const page =
      desk.pageOf(inHand) ??
      designs.filter(({ starter }) => !starter).at(-1) ??
      desk.pageOf('ferry') ??
      designs[0];
    if (page) desk.takePage(page);
    else desk.takeDesign({ name: 'My body', job: 'drive', drawing: [' o o', 'o o o', ' o o'] });
  }

  /** @param {boolean} keepsTrial */
  function show(keepsTrial) {
    link.game.send({ type: 'bench', on: true });
    setOpen(true);
    editor.show(keepsTrial);
  }

  /** @param {boolean} open */
  function setOpen(open) {
    isOpen = open;
    hideTooltip();
    byId('hud').classList.toggle('on-bench', open);
    byId('canvas').inert = open;
  }

  function putAway() {
    if (isPanelOpen('share')) closePanel();
    editor.hide();
    setOpen(false);
    byId('canvas').focus({ preventScroll: true });
  }

  function followLink() {
    const code = takeLinkedCode();
    if (code === undefined) return;
    const design = tryToAsk(link.game, 'readCode', { code });
    if (typeof design === 'string') {
      bench.open();
      return editor.note.show(`The link’s design cannot be opened. ${design}`);
    }
    bench.open(() => desk.takeDesign(design));
    if (bench.isWholePage()) editor.note.show('This design came with your link.', 'news', bench.wayToStory());
  }

  /** @param {ClipboardEvent} event */
  function followPaste({ target, clipboardData }) {
    if (!isOpen || (target instanceof Element && target.matches('input, textarea'))) return;
    const design = tryToAsk(link.game, 'readCode', { code: clipboardData?.getData('text/plain') ?? '' });
    if (typeof design === 'string') editor.note.show(design);
    else bench.open(() => desk.takeDesign(design));
  }

  function openBook() {
    noteScene();
    return buildBook(bench);
  }

  addPanel({ key: 'book', title: 'Book of designs', build: openBook });
  addPanel({ key: 'share', title: 'Share', build: () => buildShare(desk) });

  return {
    ...bench,
    node: editor.node,

    /** Call it once the saved game is running. */
    async start() {
      await drafts.load();
      isReady = true;
      // A name that this scene's book has already is refused, so its own changes stay.
      if (link.game.status().scene !== 'story')
        for (const code of takeLinkedBook()) link.game.send({ type: 'importDesign', code });
      followLink();
      addEventListener('hashchange', followLink);
      addEventListener('paste', followPaste);
      if (!isOpen && link.game.status().scene === 'tank') bench.open();
    },

    /** A game that is loaded or started closes the engine's side of it. @param {import('../hud-model.js').Hud} hud */
    update(hud) {
      if (isOpen && !hud.onBench) putAway();
      if (!isOpen && isReady && hud.scene === 'tank') {
        noteScene();
        desk.readBook();
        show(true);
      }
      if (!isOpen && hud.onBench) bench.open();
      if (isOpen) editor.update();
    },
  };
}
