// The sounds that follow a motion instead of an event: the zoom, the stirring hand and the body's pulse.
import { clamp, degreeHz } from './numbers.js';

/**
 * @typedef {object} Motion
 * @property {number} [zoomSpeed] E-folds a second, positive going in.
 * @property {number} [stirSpeed] From 0 to 1.
 * @property {number} [heartbeat] The strength of the pulse at this moment, from 0 to 1.
 */
/**
 * @typedef {object} Swell Noise through a resonant filter.
 * @property {(motion: Motion) => number} drive From -1 to 1. Its size sets the level.
 * @property {number} hz The filter's centre at rest.
 * @property {number} octaves How far a full drive moves that centre.
 * @property {number} resonance High enough, and the noise sings a note.
 * @property {number} level
 * @property {number} lag The time constant with which it follows, in seconds.
 */

/** @param {Motion} motion */
const zoom = ({ zoomSpeed }) => Math.tanh(clamp(zoomSpeed, -99, 99) / 2.5);

/** @type {Swell[]} */
const SWELLS = [
  { drive: zoom, hz: 480, octaves: -1.2, resonance: 1.6, level: 0.26, lag: 0.18 },
  { drive: zoom, hz: degreeHz(0), octaves: 0, resonance: 70, level: 2.2, lag: 0.35 },
  { drive: zoom, hz: degreeHz(3), octaves: 0, resonance: 70, level: 2, lag: 0.35 },
  { drive: (m) => clamp(m.stirSpeed, 0, 1), hz: 300, octaves: 1.3, resonance: 2.5, level: 0.15, lag: 0.09 },
  { drive: (m) => clamp(m.heartbeat, 0, 1), hz: 90, octaves: 0.7, resonance: 3, level: 0.3, lag: 0.06 },
];

const NOISE_SECONDS = 4;
const FAINTEST_DRIVE = 0.02;
// Every frame also schedules the fade that follows it, so a swell ends by itself if the frames stop.
const HOLD_SECONDS = 0.2;
const FADE_TIME_CONSTANTS = 8;

/**
 * Dark noise, since hiss sounds like air and not like water.
 * @param {BaseAudioContext} context
 * @param {import('./numbers.js').Random} random
 */
function createNoise(context, random) {
  const { sampleRate } = context;
  const noise = context.createBuffer(2, NOISE_SECONDS * sampleRate, sampleRate);
  const smoothing = 1 - Math.exp((-2 * Math.PI * 500) / sampleRate);
  const amplitude = Math.sqrt(sampleRate / 12000); // Keeps the audible band's power at any rate.
  for (let channel = 0; channel < noise.numberOfChannels; channel++) {
    const samples = noise.getChannelData(channel);
    for (let i = 1; i < samples.length; i++)
      samples[i] = samples[i - 1] + smoothing * (random(-amplitude, amplitude) - samples[i - 1]);
  }
  return noise;
}

/**
 * @param {BaseAudioContext} context
 * @param {import('./mixer.js').Bus} bus
 * @param {import('./numbers.js').Random} random
 * @returns {(motion: Motion) => void}
 */
export function createSwells(context, bus, random) {
  const noise = createNoise(context, random);

  /** @param {Swell} swell */
  function createFollower({ drive, hz, octaves, resonance, level, lag }) {
    const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: hz, Q: resonance });
    const envelope = new GainNode(context, { gain: 0 });
    filter.connect(envelope).connect(bus.dry);
    envelope.connect(bus.wet);
    /** @type {AudioBufferSourceNode | undefined} */
    let source;
    let stopsAt = 0;

    return (/** @type {Motion} */ motion) => {
      const amount = drive(motion);
      if (Math.abs(amount) < FAINTEST_DRIVE) return;
      const now = context.currentTime;
      // A source that is about to stop may do so before the audio thread hears of a later time.
      if (!source || now > stopsAt - lag) {
        source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
        source.connect(filter);
        source.start(now, random(0, NOISE_SECONDS));
      }
      stopsAt = now + HOLD_SECONDS + FADE_TIME_CONSTANTS * lag;
      source.stop(stopsAt);
      filter.frequency.setTargetAtTime(hz * 2 ** (octaves * amount), now, lag);
      envelope.gain.cancelScheduledValues(now);
      envelope.gain.setTargetAtTime(level * Math.abs(amount), now, lag);
      envelope.gain.setTargetAtTime(0, now + HOLD_SECONDS, lag);
    };
  }

  const followers = SWELLS.map(createFollower);
  return (motion) => {
    for (const follow of followers) follow(motion);
  };
}
