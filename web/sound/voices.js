// Plays notes, and bounds how many exist at once.

/**
 * @typedef {object} Note
 * @property {import('./instruments.js').Instrument} instrument
 * @property {number} time On the context's clock.
 * @property {number} hz
 * @property {number} level
 * @property {number} pan
 */
/** @typedef {(note: Note) => void} Play */

const TIME_CONSTANTS_IN_60_DB = Math.log(1000);

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 * @param {import('./instruments.js').Overtone} overtone
 * @param {AudioNode} destination
 */
function startOvertone(context, { instrument, time, hz, level }, overtone, destination) {
  const { ratio, level: share, length = 1 } = overtone;
  const { attack, hold = 0, release, bend } = instrument;
  const frequency = Math.min(hz * ratio, context.sampleRate / 2);
  const oscillator = new OscillatorNode(context, { frequency });
  if (bend) {
    oscillator.frequency.setValueAtTime(frequency * bend.from, time);
    oscillator.frequency.exponentialRampToValueAtTime(frequency, time + bend.seconds);
  }
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, time);
  envelope.gain.linearRampToValueAtTime(level * share, time + attack);
  envelope.gain.setTargetAtTime(0, time + attack + hold, (release * length) / TIME_CONSTANTS_IN_60_DB);
  oscillator.connect(envelope).connect(destination);
  oscillator.start(time);
  oscillator.stop(time + attack + hold + release * length);
  return oscillator;
}

/**
 * While `limit` notes are sounding or waiting to, a new one is dropped: to cut an old one would click.
 * @param {BaseAudioContext} context
 * @param {import('./mixer.js').Bus} bus
 * @param {number} limit
 * @returns {Play}
 */
export function createVoices(context, bus, limit) {
  const busyUntil = new Float64Array(limit);

  return (note) => {
    const voice = busyUntil.findIndex((end) => end <= context.currentTime);
    if (voice < 0) return;
    const { overtones, attack, hold = 0, release, reverb } = note.instrument;
    busyUntil[voice] = note.time + attack + hold + release;

    const panner = new StereoPannerNode(context, { pan: note.pan });
    const send = new GainNode(context, { gain: reverb });
    panner.connect(bus.dry);
    panner.connect(send).connect(bus.wet);
    const [longest] = overtones.map((overtone) => startOvertone(context, note, overtone, panner));
    longest.onended = () => {
      panner.disconnect();
      send.disconnect();
    };
  };
}
