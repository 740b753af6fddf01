// What can be wrong with the interface's layout, and the states in which to look.
import { BUSY_HUD, CHALLENGE, INSPECTED, nextFrame, openFromMenu, pretend } from './fixtures.js';

const LATE = { ...BUSY_HUD, totalCells: 1.23e17, biomass: 4.56e17, income: 7.89e14 };
const TOAST = [{ type: 'goal', title: 'A loop that breeds', text: 'Now take its overflow to the nucleus.' }];
const UNSOLVED = {
  ...CHALLENGE,
  done: false,
  text: 'Bring every cell into the ring, and keep them all there.',
};

/** Each state's HUD, any panel that is open, and whether a banner shows. */
export const STATES = {
  choosing: { hud: { ...LATE, choosing: '' } },
  playing: { hud: LATE },
  paused: { hud: { ...LATE, paused: true, notices: TOAST, tool: 'worm', canEnclose: true } },
  inspecting: { hud: { ...LATE, paused: true, inspected: INSPECTED, notices: TOAST } },
  challenge: { hud: { ...LATE, challenge: UNSOLVED, tools: LATE.tools.slice(0, 4), tool: 'draw' } },
  solved: { hud: { ...LATE, challenge: CHALLENGE, paused: true } },
  lab: { hud: { inspected: INSPECTED } },
  panel: { hud: { ...LATE, paused: true, inspected: INSPECTED, notices: TOAST }, panel: 'Evolutions' },
  banner: { hud: { ...LATE, paused: true }, banner: true },
  'banner and panel': { hud: { ...LATE, paused: true }, banner: true, panel: 'Saves' },
};

/** In the page: a banner as long as the longest that the game shows, or none. */
function setBanner(isShown) {
  for (const gone of document.querySelectorAll('.banner, .toast')) gone.remove();
  if (!isShown) return;
  document.querySelector('#banners').insertAdjacentHTML(
    'beforeend',
    `<div class="banner surface">
      <p role="alert">This game was started from a link and does not autosave to your story. It is kept as a backup.</p>
      <div class="row"><button class="button">Open my story</button><button class="button">Make this my story</button></div>
      <button class="round">×</button>
    </div>`,
  );
}

export async function enter(page, { hud, panel, banner }) {
  await page.evaluate(setBanner, banner);
  await page.evaluate(() => document.querySelector('#panel:not([hidden]) [aria-label=Close]')?.click());
  await pretend(page, hud);
  if (panel) await openFromMenu(page, panel);
  await nextFrame(page);
}

/** In the page: pieces that cover each other, leave the screen, spill, or hide rows with no sign. */
export function findFaults() {
  const PIECES = `#left, .counter, #evolve, #clock, .banner, #paused, #inspector, .toast, #panel,
    .crumbs, #whereabouts .row, .trays > *, #length, #tool-caption > *`;
  for (const animation of document.getAnimations()) animation.cancel();
  const nameOf = (node) => node.id || node.ariaLabel || node.className || node.textContent;
  const pieces = [...document.querySelectorAll(PIECES)]
    .map((node) => ({ node, name: nameOf(node), box: node.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  const overlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const corner = { left: innerWidth - 48, top: innerHeight - 48, right: innerWidth, bottom: innerHeight };
  const isWhollyIn = (part, box) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top >= box.top - 1 && bottom <= box.bottom + 1;
  };

  return pieces.flatMap(({ node, name, box }, i) => {
    const scroller = node.matches('.scrolls') ? node : node.querySelector('.scrolls');
    const hasMore =
      scroller &&
      Math.max(
        scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop,
        scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft,
      ) > 6;
    const essentials = node.querySelectorAll(
      '.headline, #challenge h2, .name, #inspector .primary, .panel-head',
    );
    const faults = {
      'is off screen': box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
      'is in the corner': overlap(box, corner) > 0,
      spills: node.scrollWidth > node.clientWidth + 1 && !node.matches('#evolve, .tray.scrolls'),
      'scrolls with no sign': hasMore && getComputedStyle(scroller, '::after').opacity !== '1',
      'hides what matters most': [...essentials].some((part) => part.offsetWidth && !isWhollyIn(part, box)),
    };
    for (const other of pieces.slice(i + 1)) faults[`covers ${other.name}`] = overlap(box, other.box) > 0.5;
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${name} ${fault}`);
  });
}
