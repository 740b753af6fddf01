// The music's clock and harmony: a slow walk among a few chords, which the layers play over.
import { LAYERS, STEPS_PER_BAR } from './layers.js';
import { createRandom } from './numbers.js';
import { createVoices } from './voices.js';

const STEP_SECONDS = 0.42;
// Notes are scheduled this far ahead, so that a slow frame does not disturb the rhythm.
const LOOKAHEAD_SECONDS = 0.4;
const VOICES = 40;

/**
 * Above its root, each chord keeps to the pentatonic scale, so an effect is in tune whenever it falls.
 * @type {Record<string, import('./layers.js').Chord & { next: string[] }>}
 */
const CHORDS = {
  Dadd9: { root: -24, tones: [-5, 2, 4, 7], next: ['Gmaj9', 'Bm7', 'Gmaj9', 'Em11'] },
  Gmaj9: { root: -19, tones: [-3, 0, 4, 7], next: ['Dadd9', 'Asus', 'D6/F#'] },
  Bm7: { root: -27, tones: [-5, 0, 4, 9], next: ['Gmaj9', 'Em11'] },
  Em11: { root: -22, tones: [-3, 0, 2, 7], next: ['Asus', 'D6/F#', 'Bm7'] },
  'D6/F#': { root: -20, tones: [-5, 0, 7, 9], next: ['Gmaj9', 'Bm7'] },
  Asus: { root: -29, tones: [-10, -3, 0, 2], next: ['Dadd9', 'Dadd9', 'Bm7'] },
};

/**
 * @param {BaseAudioContext} context
 * @param {import('./mixer.js').Bus} bus
 * @param {number} seed
 * @returns {(act: string | undefined) => void} Call it each frame for as long as the music should go on.
 */
export function createMusic(context, bus, seed) {
  const play = createVoices(context, bus, VOICES);
  const random = createRandom(seed);
  // A stream for each layer, so that adding a layer changes no other.
  const players = LAYERS.map((layer) => ({ ...layer, strike: layer.part(createRandom(random(0, 2 ** 31))) }));
  let [bar, step, time] = [0, 0, 0];
  let chord = CHORDS.Dadd9;

  /** @param {string | undefined} act */
  function playStep(act) {
    const newest = LAYERS.findIndex((layer) => layer.act === act);
    for (const { strike, instrument, level } of players.slice(0, Math.max(0, newest) + 1)) {
      const stroke = strike({ bar, step, chord });
      if (!stroke) continue;
      const { hz, accent = 1, pan = 0 } = stroke;
      play({ instrument, time, hz, level: level * accent, pan });
    }
  }

  function advance() {
    time += STEP_SECONDS;
    step = (step + 1) % STEPS_PER_BAR;
    if (step > 0) return;
    bar++;
    chord = CHORDS[chord.next[Math.floor(random(0, chord.next.length))]];
  }

  return (act) => {
    const now = context.currentTime;
    while (time < now + LOOKAHEAD_SECONDS) {
      // After a pause, missed steps are skipped, but a missed bar starts afresh.
      if (time <= now && step === 0) time = now + STEP_SECONDS / 8;
      if (time > now) playStep(act);
      advance();
    }
  };
}
