// What a whole frame costs, rules, physics and picture, in steps of the JavaScript baseline:
// `make bench ONLY=frame [ARGS='body pond']`. BESIDE names another checkout, built, to measure in the same turns.
import { chosen, quantile, race, report, yardstick } from './measure.js';
import { CHECKOUTS, fullPond, labScene, SETTLING_SECONDS, showEveryCell, wholeBody } from './scenes.js';

const SECONDS = 2 * SETTLING_SECONDS; // `race` times the second half
const BLOCK_FRAMES = 30;
const TARGET = 0.18;

/** A game's frame as its two halves, which `race` times apart. */
function halvesOf(game) {
  return { parts: [() => game.frame(1000 / 60), () => game.ask('picture')] };
}

function frameCost(title, make, target) {
  return async () => {
    const games = [];
    for (const checkout of CHECKOUTS) games.push(showEveryCell(await make(checkout)));
    const [baseline, ...results] = race([yardstick('colony'), ...games.map(halvesOf)], SECONDS, BLOCK_FRAMES);
    results.forEach(({ ms, ticks, shares }, i) => {
      const cells = games[i].status().cells.toLocaleString('en');
      console.log(`${title}, ${cells} cells on screen${i > 0 ? `, in ${CHECKOUTS[i]}` : ''}`);
      report('a frame', ms, ' ms');
      report('its cost, in baseline steps', ms / baseline.ms, '', i > 0 ? {} : { atMost: target });
      report('of which the picture', 100 * shares[1], '%');
      report('the cost of the p99 frame', quantile(ticks, 0.99) / baseline.ms, '');
    });
  };
}

const lab = (scene, cells) => (checkout) => labScene({ scene, cells }, checkout);

const ROWS = {
  body: frameCost('The whole Body', wholeBody, TARGET),
  pond: frameCost('The full Pond', fullPond, TARGET),
  sandbox: frameCost('The sandbox', lab('sandbox', 100_000), TARGET),
  '500k': frameCost('The sandbox', lab('sandbox', 500_000)),
};

for (const row of chosen(ROWS)) await row();
