// The interface's line to the engine.
import { showToast } from './notices.js';
import { showRefusal } from './tooltip.js';

/** @typedef {import('../hud-model.js').Answers} Answers */
/** @typedef {ReturnType<typeof createLink>} Link */

/** @param {import('../engine.js').Engine} game @param {(type: string) => void} playSound */
export function createLink(game, playSound) {
  return {
    game,
    playSound,

    /** The newest frame's. @type {import('../hud-model.js').Hud} */
    hud: {},

    /** @template {keyof Answers} Question @param {Question} question @returns {Answers[Question]} */
    ask: (question) => game.ask(question),

    /**
     * Sends a command, and shows any refusal at the control that it came from.
     * @param {import('../hud-model.js').Command} command @param {EventTarget | null} [control]
     */
    send(command, control) {
      const result = game.send(command);
      playSound(result.ok ? 'click' : 'refuse');
      if (result.ok) return true;
      if (control instanceof HTMLElement && control.offsetWidth > 0) showRefusal(control, result.reason);
      else showToast({ type: 'refuse', title: result.reason });
      return false;
    },
  };
}
