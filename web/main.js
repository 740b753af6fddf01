// Starts the game, and joins the page's parts together.

import { createBench } from './bench/bench.js';
import { byId } from './dom.js';
import { createHud } from './hud/hud.js';
import { createLink } from './hud/link.js';
import { createActions } from './input/actions.js';
import { listenToInput } from './input/input.js';
import { addGamePanels } from './panels/menu.js';
import { startSaves } from './saves/saves.js';
import { loadSettings, overrideSettings } from './settings.js';
import { dropCurtain, isCurtainDown, whenCurtainRises } from './shell/curtain.js';
import { createDisplay, fitBuffer } from './shell/display.js';
import { BadOption, launch, readOptions } from './shell/launch.js';
import { createLoop } from './shell/loop.js';
import { applyAppearance, applyQuality } from './shell/preferences.js';
import { guardAgainstTraps, hasStopped, intercept, stopGame } from './shell/trap.js';
import { connectSpeakers } from './sound/speakers.js';

/** @typedef {import('./engine.js').Engine} Engine */

const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));

/** The engine's methods that change nothing on screen. @type {(string | symbol)[]} */
const READERS = [
  'ask',
  'status',
  'hash',
  'cells',
  'save',
  'saveAtOnce',
  'saveText',
  'preview',
  'takeJournal',
  'memoryBytes',
];

/** Whether a paused game's picture still moves by itself. @param {import('./hud-model.js').Hud} hud */
function isInFlight(hud) {
  return Boolean(hud.moving) || Math.abs(hud.zoomSpeed ?? 0) > 0.01;
}

/** What was held as the bench opened must still be released. @param {Record<string, unknown>} input */
function isLettingGo({ type, phase, x, y, zoom }) {
  return type === 'pan' ? !x && !y && !zoom : phase === 'up' || phase === 'cancel';
}

/**
 * Shows the engine and plays it.
 * @param {Engine} engine @param {ReturnType<typeof readOptions>} options
 * @returns The same engine, redrawn after every call that may change it, and its bench.
 */
function play(engine, { manual }) {
  const loop = createLoop((ms, settling) => !isCurtainDown() && runFrame(ms, settling), stopGame);
  whenCurtainRises(loop.wake);
  const game = intercept(engine, (call, name) => {
    if (!READERS.includes(name)) loop.wake();
    return call();
  });
  const sendInput = (/** @type {Record<string, unknown>} */ message) =>
    hasStopped() || (bench.isOpen() && !isLettingGo(message)) || game.send(message);
  const timing = { frameMs: 0, simulationMs: 0, drawMs: 0 };
  const display = createDisplay(canvas, engine, loop.wake);
  const speakers = connectSpeakers();
  const link = createLink(game, speakers.play);
  const bench = createBench(link, manual, loop.redraw);
  const actions = createActions(link, bench);
  const keyboard = listenToInput(canvas, actions, sendInput, loop.wake);
  applyAppearance(game);
  const adaptQuality = applyQuality(game, display.setResolution);
  const showHud = createHud(link, actions, bench, timing, loop.redraw);

  /** @param {number} ms @param {boolean} settling */
  function runFrame(ms, settling) {
    display.fit();
    const keysHeld = keyboard.advance(ms);
    const started = performance.now();
    if (!manual) engine.pacedFrame(ms, timing.simulationMs);
    const simulated = performance.now();
    engine.draw();
    Object.assign(timing, {
      frameMs: manual ? 0 : ms,
      simulationMs: simulated - started,
      drawMs: performance.now() - simulated,
    });
    const hud = link.ask('hud');
    const moving = keysHeld || (!manual && (!hud.paused || bench.isOpen() || settling || isInFlight(hud)));
    showHud(hud, !moving);
    speakers.update(hud, !moving);
    if (!manual && !hud.paused && !bench.isOpen()) adaptQuality(ms, timing.simulationMs);
    return moving;
  }

  addGamePanels(link, bench);
  display.fit();
  if (!manual) game.send({ type: 'watch', on: true });
  return { game, bench };
}

/** A canvas does not wait for a typeface, and the layout is measured with them. */
function loadFonts() {
  return Promise.allSettled([...document.fonts].map((face) => face.load()));
}

async function main() {
  const options = readOptions(location.search);
  if (options.quality) overrideSettings({ quality: options.quality });
  fitBuffer(canvas, 1); // now, because later it would wait behind the shaders
  const [engine] = await Promise.all([launch(options.start), loadSettings(), loadFonts()]);
  const playing = play(guardAgainstTraps(engine), options);
  const game = await startSaves(playing.game, options);
  await playing.bench.start();
  Object.assign(window, { cellula: game });
}

main().catch((error) => {
  if (hasStopped()) return;
  const withoutOptions = { label: 'Play the story', run: () => location.assign(location.pathname) };
  if (error instanceof BadOption)
    dropCurtain(`The address asks for something that cannot be done. ${error.message}`, [withoutOptions]);
  else dropCurtain(error.message);
});
