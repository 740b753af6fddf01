// Runs in the page, for sound.test.js: renders the game's sound offline, and measures the result.
import { createSound } from '../../web/sound/sound.js';

export { createSound };

const FRAMES_PER_SECOND = 30;
// The browser's limiter starts closed, and would flatter a peak until it has opened.
const FIRST_FRAME = 9;

/** Notes how long each source lives, from when it is made until it stops. */
function watchSources(context) {
  const lives = new Map();
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (time) {
    lives.set(this, { from: lives.get(this)?.from ?? context.currentTime, to: time });
    stop.call(this, time);
  };
  return () => {
    AudioScheduledSourceNode.prototype.stop = stop;
    const spans = [...lives.values()];
    const aliveAt = (time) => spans.filter(({ from, to }) => from <= time && time < to).length;
    return Math.max(0, ...spans.map(({ from }) => aliveAt(from)));
  };
}

/**
 * Plays `seconds` of frames, each with `state` and the events of `each`. The first also has `once`.
 * `later` replaces any of these, or the volumes, from its time `at`.
 */
export async function render({ seconds, sampleRate = 24000, later, ...first }) {
  const context = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
  const sound = createSound({ context, seed: 1 });
  sound.setVolumes({ effects: 1, music: 1, ...first.volumes });
  sound.unlock();
  const mostSources = watchSources(context);
  const frames = Array.from({ length: seconds * FRAMES_PER_SECOND - FIRST_FRAME }, async (_, frame) => {
    await context.suspend((FIRST_FRAME + frame) / FRAMES_PER_SECOND);
    try {
      const changed = later && context.currentTime >= later.at;
      const { state = {}, each = [], once = [], volumes } = changed ? { ...first, ...later } : first;
      if (changed && volumes) sound.setVolumes(volumes);
      sound.update(state, frame === 0 ? [...once, ...each] : each);
    } finally {
      context.resume();
    }
  });
  const [buffer] = await Promise.all([context.startRendering(), ...frames]);
  return {
    left: buffer.getChannelData(0),
    right: buffer.getChannelData(1),
    sampleRate,
    sources: mostSources(),
  };
}

const rms = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
const peak = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** The RMS frequency, from how fast the wave moves for its size. */
function pitchHz(samples, sampleRate) {
  const slopes = samples.slice(1).map((x, i) => x - samples[i]);
  return ((rms(slopes) / rms(samples)) * sampleRate) / (2 * Math.PI);
}

export async function measure(take) {
  const { left, right, sampleRate, sources } = await render(take);
  return {
    peak: Math.max(peak(left), peak(right)),
    rms: Math.hypot(rms(left), rms(right)) / Math.SQRT2,
    lastPeak: peak(left.subarray(-sampleRate / 4)),
    rightOverLeft: rms(right) / rms(left),
    hz: pitchHz(left, sampleRate),
    sources,
  };
}

/** For each take: the RMS of what it adds to the one before, and the share of that one which it keeps. */
export async function compare(takes) {
  const results = [];
  let before;
  for (const take of takes) {
    const { left, right } = await render(take);
    const added = rms(left.map((x, i) => x - (before?.[i] ?? 0)));
    const kept = before
      ? before.reduce((sum, x, i) => sum + x * left[i], 0) / left.length / rms(before) ** 2
      : 1;
    results.push({ added, kept, peak: Math.max(peak(left), peak(right)) });
    before = left;
  }
  return results;
}
