// Joins the sound to the page: gestures start it, settings set it, and a hidden page stops it.
import { showToast } from '../hud/notices.js';
import { followSettings, settings } from '../settings.js';
import { createSound } from './sound.js';

/** After this long without a frame the last notes have rung out, and the audio thread can rest. */
const REST_AFTER_MS = 8000;

/** How long speakers may take to start. */
const START_MS = 700;
const ASK_EVERY_MS = 60_000;

/** An iPhone starts sound for a tap and never for a drag, so a player who only drags is asked now and then. @param {ReturnType<typeof createSound>} sound */
function unlockByGestures(sound) {
  let askedAt = Number.NEGATIVE_INFINITY;
  let timer = 0;

  function check() {
    if (!sound.isLocked() || performance.now() - askedAt < ASK_EVERY_MS) return;
    askedAt = performance.now();
    showToast({ title: 'Tap anywhere for sound' });
  }

  for (const type of ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']) {
    addEventListener(type, () => sound.unlock(), { capture: true });
  }
  addEventListener('touchend', () => {
    clearTimeout(timer);
    timer = setTimeout(check, START_MS);
  });
}

export function connectSpeakers() {
  const sound = createSound();
  /** The interface's own sounds, since the last frame. @type {{ type: string }[]} */
  let pending = [];
  let restTimer = 0;

  function rouse() {
    clearTimeout(restTimer);
    restTimer = 0;
    sound.resume();
  }

  unlockByGestures(sound);
  document.addEventListener('visibilitychange', () => (document.hidden ? sound.suspend() : rouse()));
  followSettings(() =>
    sound.setVolumes({ effects: settings.effectsVolume, music: settings.musicVolume, muted: settings.muted }),
  );

  return {
    /** @param {string} type */
    play(type) {
      pending.push({ type });
    },

    /** @param {import('../hud-model.js').Hud} hud @param {boolean} lastFrame */
    update(hud, lastFrame) {
      if (restTimer) rouse();
      sound.update(
        {
          act: hud.scene === 'story' ? (hud.act ?? 'drop') : 'free',
          paused: Boolean(hud.paused) || lastFrame,
          zoomSpeed: hud.zoomSpeed ?? 0,
          stirSpeed: hud.stirSpeed ?? 0,
          heartbeat: hud.heartbeat ?? 0,
        },
        [...(hud.events ?? []), ...pending],
      );
      pending = [];
      if (lastFrame) restTimer = setTimeout(sound.suspend, REST_AFTER_MS);
    },
  };
}
