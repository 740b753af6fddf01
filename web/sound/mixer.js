// Where every sound ends up: effects and music each have a volume, then share a reverb and a limiter.
import { clamp, createRandom } from './numbers.js';

/** @typedef {{ effects: number, music: number, muted: boolean }} Volumes Each from 0 to 1. */
/** @typedef {{ dry: GainNode, wet: GainNode }} Bus `wet` feeds the reverb. */

const REVERB_SECONDS = 3.2;
const REVERB_DELAY_SECONDS = 0.02;
const VOLUME_GLIDE_SECONDS = 0.03;

/**
 * The echo of a click in a large, soft room: noise that fades by 60 dB, and darkens as it fades.
 * @param {BaseAudioContext} context
 */
function createImpulse(context) {
  const { sampleRate } = context;
  const impulse = context.createBuffer(2, Math.round(REVERB_SECONDS * sampleRate), sampleRate);
  const fade = 0.001 ** (1 / impulse.length);
  const darken = 0.15 ** (1 / impulse.length);
  for (let channel = 0; channel < impulse.numberOfChannels; channel++) {
    const samples = impulse.getChannelData(channel);
    const random = createRandom(channel);
    let [level, brightness, smoothed] = [1, 1 - Math.exp((-2 * Math.PI * 4000) / sampleRate), 0];
    for (let i = Math.round(REVERB_DELAY_SECONDS * sampleRate); i < samples.length; i++) {
      smoothed += brightness * (random(-1, 1) - smoothed);
      samples[i] = smoothed * level;
      level *= fade;
      brightness *= darken;
    }
  }
  return impulse;
}

/**
 * @param {BaseAudioContext} context
 * @param {Volumes} initial
 */
export function createMixer(context, initial) {
  const output = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 3,
    ratio: 20,
    attack: 0.002,
    release: 0.25,
  });
  limiter.connect(output).connect(context.destination);

  // Bass stays out of the reverb, where it would turn to mud.
  const room = new BiquadFilterNode(context, { type: 'highpass', frequency: 180, Q: -3 });
  room.connect(new ConvolverNode(context, { buffer: createImpulse(context) })).connect(limiter);

  /** @returns {Bus} */
  function createBus() {
    const bus = { dry: new GainNode(context), wet: new GainNode(context) };
    bus.dry.connect(limiter);
    bus.wet.connect(room);
    return bus;
  }
  const effects = createBus();
  const music = createBus();

  /**
   * Volumes are squared, so that a slider's travel sounds even.
   * @param {Volumes} volumes
   * @returns {[GainNode, number][]}
   */
  function gainsFor(volumes) {
    const [effectsGain, musicGain] = [volumes.effects, volumes.music].map((value) => clamp(value, 0, 1) ** 2);
    return [
      [effects.dry, effectsGain],
      [effects.wet, effectsGain],
      [music.dry, musicGain],
      [music.wet, musicGain],
      [output, volumes.muted ? 0 : 1],
    ];
  }
  for (const [node, gain] of gainsFor(initial)) node.gain.value = gain;

  /** @param {Volumes} volumes */
  function setVolumes(volumes) {
    for (const [node, gain] of gainsFor(volumes))
      node.gain.setTargetAtTime(gain, context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  return { effects, music, setVolumes };
}
