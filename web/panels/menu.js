// The menu, and the list of all panels.
import { linkWithBook } from '../bench/links.js';
import { button, element } from '../dom.js';
import { icon } from '../hud/icons.js';
import { isScenery } from '../hud/lab-bench.js';
import { addPanel, closePanel, findPanel, openPanel } from '../hud/panels.js';
import { showRefusal } from '../hud/tooltip.js';
import { entry } from '../hud/widgets.js';
import { SAVED_SCENES } from '../saves/keeper.js';
import { buildAnimalChoice } from './animal.js';
import { buildAchievements, buildGenes } from './collections.js';
import { buildCredits } from './credits.js';
import { buildEvolutions } from './evolutions.js';
import { buildGuide } from './guide.js';
import { buildHelp } from './help.js';
import { buildHistory } from './history.js';
import { buildKeys } from './keys.js';
import { buildNames } from './names.js';
import { buildOnward, buildTrials } from './onward.js';
import { buildRunCard } from './run-card.js';
import { buildSettings } from './settings.js';

/** @typedef {import('../hud/link.js').Link} Link */
/** @typedef {import('../hud-model.js').Hud} Hud */

const LAB_SCENES = [
  {
    scene: 'aquarium',
    name: 'Aquarium',
    text: 'Two thousand organisms feed, bud, mutate and die. Release yours among them.',
  },
  { scene: 'sandbox', name: 'Sandbox', text: 'Feed, stir, dive and enclose, with up to a million cells.' },
  { scene: 'tank', name: 'Tank', text: 'Draw a microbe of up to 1,000 cells, and watch it swim.' },
  { scene: 'swarm', name: 'Swarm', text: 'The plankton alone, wheeling in three dimensions.' },
  { scene: 'lava', name: 'Lava', text: 'The blobs that rise over springs and vents.' },
  { scene: 'colony', name: 'Colony', text: 'Benchmark: a vast colony on the move.' },
  { scene: 'crush', name: 'Crush', text: 'Benchmark: the same cells, pressed together.' },
  { scene: 'bloom', name: 'Bloom', text: 'Benchmark: one cell, dividing as fast as it can.' },
];

/** @param {Hud} hud */
const inStory = (hud) => hud.scene === 'story';

/** The menu's groups. An item is left out while its `when` is false. @type {{ key: string, icon: string, when?: (hud: Hud) => unknown }[][]} */
const MENU = [
  [
    { key: 'evolutions', icon: 'evolve', when: (hud) => hud.offers },
    { key: 'book', icon: 'book', when: (hud) => hud.canDesign },
    { key: 'trials', icon: 'award', when: (hud) => hud.canDesign },
    { key: 'species', icon: 'graph', when: (hud) => hud.evolves },
    { key: 'history', icon: 'graph', when: inStory },
    { key: 'guide', icon: 'guide', when: (hud) => !isScenery(hud) },
    { key: 'names', icon: 'name', when: (hud) => !isScenery(hud) },
    { key: 'genes', icon: 'gene', when: (hud) => !isScenery(hud) },
    { key: 'achievements', icon: 'award', when: inStory },
    { key: 'run-card', icon: 'card', when: (hud) => inStory(hud) && hud.act === 'free' },
  ],
  [
    { key: 'saves', icon: 'save' },
    { key: 'new-game', icon: 'cell', when: (hud) => SAVED_SCENES.includes(hud.scene ?? '') },
    { key: 'lab', icon: 'lab' },
  ],
  [
    { key: 'help', icon: 'help' },
    { key: 'settings', icon: 'settings' },
    { key: 'keys', icon: 'keys' },
    { key: 'credits', icon: 'credits' },
  ],
];

/** @param {string} iconName @param {string} label @param {(event: MouseEvent) => void} onClick */
function menuItem(iconName, label, onClick) {
  const node = button(icon(iconName), onClick, { class: 'menu-item' });
  node.append(label);
  return node;
}

function fullScreenItem() {
  const node = menuItem(
    'fullscreen',
    document.fullscreenElement ? 'Leave full screen' : 'Full screen',
    () => {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.then(closePanel, () => showRefusal(node, 'The browser did not allow full screen.'));
    },
  );
  return node;
}

/** @param {Link} link */
function buildMenu({ hud, game }) {
  const groups = MENU.map((items) =>
    items.flatMap((item) => {
      const panel = findPanel(item.key);
      return panel && (!item.when || item.when(hud))
        ? [menuItem(item.icon, panel.title, () => openPanel(item.key))]
        : [];
    }),
  );
  if (!inStory(hud))
    groups[1].unshift(menuItem('back', 'Back to the story', () => location.assign(location.pathname)));
  if (inStory(hud) && hud.act === 'free')
    groups[0].push(
      menuItem('lab', 'The aquarium', () => location.assign(linkWithBook('aquarium', game.ask('designs')))),
    );
  if (document.fullscreenEnabled) groups[2].push(fullScreenItem());
  return element(
    'div',
    { class: 'menu' },
    ...groups.filter((items) => items.length).map((items) => element('div', {}, ...items)),
  );
}

/** @param {Link} link */
function buildLab({ hud, game }) {
  const book = game.ask('designs');
  const links = LAB_SCENES.map(({ scene, name, text }) =>
    element(
      'a',
      {
        class: 'card',
        href: SAVED_SCENES.includes(scene) ? linkWithBook(scene, book) : `?scene=${scene}`,
        'aria-current': scene === hud.scene ? 'page' : undefined,
      },
      entry(name, text),
      icon('arrow'),
    ),
  );
  return element(
    'div',
    { class: 'stack' },
    element(
      'p',
      { class: 'muted' },
      'Scenes to play with. Your story stays as it is, and the aquarium, the sandbox and the tank have saves of their own.',
    ),
    ...links,
  );
}

/** @param {Link} link @param {import('../bench/bench.js').Bench} bench */
export function addGamePanels(link, bench) {
  addPanel({ key: 'menu', title: 'Cellula', build: () => buildMenu(link) });
  addPanel({ key: 'evolutions', title: 'Evolutions', build: () => buildEvolutions(link) });
  addPanel({ key: 'history', title: 'Growth', build: () => buildHistory(link) });
  addPanel({ key: 'guide', title: 'Field guide', build: () => buildGuide(link, bench) });
  addPanel({ key: 'names', title: 'Names', build: () => buildNames(link) });
  addPanel({ key: 'genes', title: 'Genes', build: () => buildGenes(link) });
  addPanel({ key: 'achievements', title: 'Achievements', build: () => buildAchievements(link) });
  addPanel({ key: 'run-card', title: 'Run card', build: () => buildRunCard(link) });
  addPanel({ key: 'animal', title: 'Choose your animal', build: () => buildAnimalChoice(link) });
  addPanel({ key: 'onward', title: 'What next?', build: () => buildOnward(link) });
  addPanel({ key: 'trials', title: 'Trials', build: () => buildTrials(link) });
  addPanel({ key: 'lab', title: 'The lab', build: () => buildLab(link) });
  addPanel({ key: 'help', title: 'Help', build: buildHelp });
  addPanel({ key: 'settings', title: 'Settings', build: buildSettings });
  addPanel({ key: 'keys', title: 'Keys', build: buildKeys });
  addPanel({ key: 'credits', title: 'Credits', build: buildCredits });
}
