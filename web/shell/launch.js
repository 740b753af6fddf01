// From the page's address to a running engine. Every failure here is a sentence for the player.
import createModule from 'cellula:glue';
import packedWasm from 'cellula:wasm';
import { Engine } from '../engine.js';
import { CHOICES } from '../settings.js';
import { isRecentEnough, OLDEST_BROWSERS } from './browsers.js';
import { compilePacked } from './unpack.js';

const OLDEST = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '));
const UPDATE_ADVICE = `A current Chrome, Edge, Firefox or Safari can run it: at least ${OLDEST.join(', ')}.`;

/** These ask for a particular game of the scene. */
export const GAME_PARAMETERS = ['seed', 'cells', 'count'];

export class BadOption extends Error {}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * Parameters that the game does not know are ignored, because hosts and links add their own.
 * @param {string} search
 */
export function readOptions(search) {
  const parameters = new URLSearchParams(search);
  /** @param {string} name */
  function wholeNumber(name) {
    const text = parameters.get(name);
    if (text === null) return undefined;
    if (text.trim() !== '' && Number.isInteger(Number(text))) return Number(text);
    throw new BadOption(`\`${name}\` must be a whole number, not “${text.slice(0, 40)}”.`);
  }
  const manual = parameters.get('manual') ?? '0';
  if (manual !== '0' && manual !== '1') throw new BadOption('`manual` must be 0 or 1.');
  const quality = parameters.get('quality') ?? undefined;
  if (quality !== undefined && !Object.hasOwn(CHOICES.quality, quality)) {
    throw new BadOption(`\`quality\` must be one of: ${Object.keys(CHOICES.quality).join(', ')}.`);
  }
  return {
    quality,
    manual: manual === '1',
    /** Whether the address leaves the choice of game to the scene's slot. */
    isPlain: !GAME_PARAMETERS.some((name) => parameters.has(name)),
    start: {
      scene: parameters.get('scene') ?? undefined,
      // A scripted page behaves as under node, where the engine's own default holds.
      seed: wholeNumber('seed') ?? (manual === '1' ? undefined : randomSeed()),
      cells: wholeNumber('cells'),
      count: wholeNumber('count'),
    },
  };
}

async function compile() {
  if (typeof WebAssembly === 'undefined' || !isRecentEnough()) {
    throw new Error(`This browser is too old for Cellula, or has WebAssembly turned off. ${UPDATE_ADVICE}`);
  }
  return compilePacked(packedWasm).catch((cause) => {
    throw new Error(`Cellula needs WebAssembly with SIMD, which this browser lacks. ${UPDATE_ADVICE}`, {
      cause,
    });
  });
}

/** @param {ReturnType<typeof readOptions>['start']} options */
export async function launch(options) {
  const engine = await Engine.start(createModule, await compile(), options).catch((error) => {
    // The engine refuses with a plain Error. Anything else is the machine's trouble, such as no memory.
    throw error.constructor === Error ? new BadOption(error.message) : error;
  });
  if (!engine.startDrawing()) {
    throw new Error(
      `Cellula needs WebGL2. Turn on hardware acceleration in the browser’s settings, and reload. ${UPDATE_ADVICE}`,
    );
  }
  return engine;
}
