// All of the game's sound, synthesised as it plays. The page uses only this module. See docs/sound.md.
import { createEffects } from './effects.js';
import { createMixer } from './mixer.js';
import { createMusic } from './music.js';
import { createRandom } from './numbers.js';
import { createSwells } from './swells.js';

/** @typedef {import('./mixer.js').Volumes} Volumes */
/** @typedef {import('./effects.js').SoundEvent} SoundEvent */
/** @typedef {import('./swells.js').Motion & { act?: string, paused?: boolean }} SoundState */

/**
 * @param {BaseAudioContext} context
 * @param {Volumes} volumes
 * @param {number} seed
 */
function createEngine(context, volumes, seed) {
  const mixer = createMixer(context, volumes);
  return {
    context,
    mixer,
    playEvent: createEffects(context, mixer.effects, createRandom(seed + 1)),
    followMotion: createSwells(context, mixer.effects, createRandom(seed + 2)),
    continueMusic: createMusic(context, mixer.music, seed),
  };
}

/**
 * Makes no sound, and no audio node, until `unlock`. Without Web Audio it stays silent.
 * @param {{ context?: BaseAudioContext, seed?: number }} [options] By default, the speakers and a new tune.
 */
export function createSound({ context, seed = Date.now() % 2 ** 31 } = {}) {
  /** @type {Volumes} */
  let volumes = { effects: 0.8, music: 0.8, muted: false };
  /** @type {ReturnType<typeof createEngine> | undefined} */
  let engine;
  let suspended = false;

  // An offline context is started and stopped by whoever renders it.
  const speakers = () => (engine && engine.context instanceof AudioContext ? engine.context : undefined);

  function startOrStopSpeakers() {
    // A refusal, as when a phone call holds the device, only means silence until the next gesture.
    (suspended ? speakers()?.suspend() : speakers()?.resume())?.catch(() => {});
  }

  return {
    /** Call it from a gesture. Calling it on every one is cheap, and recovers from an interruption. */
    unlock() {
      if (!context && typeof AudioContext === 'undefined') return;
      engine ??= createEngine(context ?? new AudioContext(), volumes, seed);
      startOrStopSpeakers();
    },

    /** Whether it would play, if the browser allowed it. */
    isLocked: () => !suspended && !volumes.muted && (speakers()?.state ?? 'running') !== 'running',

    /** @param {Partial<Volumes>} changed */
    setVolumes(changed) {
      volumes = { ...volumes, ...changed };
      engine?.mixer.setVolumes(volumes);
    },

    /**
     * Call it once a frame. Events of an unknown type are ignored.
     * @param {SoundState} state
     * @param {readonly SoundEvent[]} [events]
     */
    update(state, events = []) {
      if (!engine || suspended || volumes.muted) return;
      // A stopped clock would gather notes, and play them all at once when it starts.
      if ((speakers()?.state ?? 'running') !== 'running') return;
      if (volumes.music > 0 && !state.paused) engine.continueMusic(state.act);
      if (volumes.effects > 0) {
        // The player can still zoom and build while the world stands still.
        engine.followMotion(state.paused ? { zoomSpeed: state.zoomSpeed } : state);
        for (const event of events) engine.playEvent(event);
      }
    },

    /** For a hidden page: stops the audio thread, until `resume`. */
    suspend() {
      suspended = true;
      startOrStopSpeakers();
    },

    resume() {
      suspended = false;
      startOrStopSpeakers();
    },
  };
}
