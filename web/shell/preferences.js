// Carries the settings to where they act: the style sheet, the engine and the canvas.
import { setAttribute, setStyle, whenChanged } from '../dom.js';
import { followSettings, settings } from '../settings.js';
import { createGovernor, LADDER, RUNGS } from './quality.js';

/** @typedef {import('../engine.js').Engine} Engine */

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Engine} game */
export function applyAppearance(game) {
  function apply() {
    const root = document.documentElement;
    const reduced =
      settings.motion === 'system' ? systemReducesMotion.matches : settings.motion === 'reduced';
    setStyle(root, '--interface-scale', String(settings.interfaceScale));
    setAttribute(root, 'data-motion', reduced ? 'reduced' : 'full');
    setAttribute(root, 'data-palette', settings.colourBlind ? 'colour-blind' : undefined);
    game.send({ type: 'reduceMotion', on: reduced });
    game.send({ type: 'colourBlind', on: settings.colourBlind });
  }
  systemReducesMotion.addEventListener('change', apply);
  followSettings(apply);
}

/**
 * @param {Engine} game
 * @param {(share: number) => void} setResolution
 * @returns {(frameMs: number, simulationMs: number) => void} To call after each frame of play.
 */
export function applyQuality(game, setResolution) {
  const governor = createGovernor();
  const chosenRung = () => RUNGS[settings.quality];
  const use = whenChanged((/** @type {number} */ rung) => {
    setResolution(LADDER[rung].resolution);
    game.send({ type: 'quality', value: LADDER[rung].effects });
  });
  followSettings(() => use(chosenRung() ?? governor.rung()));
  return (frameMs, simulationMs) => {
    if (chosenRung() !== undefined) return;
    governor.record(frameMs, simulationMs);
    use(governor.rung());
  };
}
