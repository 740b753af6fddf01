// What happens when the wasm traps: its memory can no longer be trusted, so the game stops and says so.
import { dropCurtain } from './curtain.js';

/** @typedef {import('../engine.js').Engine} Engine */

/** @typedef {import('./curtain.js').Choice & { when?: () => unknown }} Offer */

/** @type {Offer[]} */
const choices = [{ label: 'Reopen the game', run: () => location.reload() }];
let stopped = false;

/** Adds a button to the message, unless its `when` is false by then. @param {Offer} choice */
export function offerAfterTrap(choice) {
  choices.push(choice);
}

export function hasStopped() {
  return stopped;
}

/** @param {unknown} error */
export function stopGame(error) {
  if (stopped) return;
  stopped = true;
  console.error(error);
  dropCurtain(
    'Cellula met a fault of its own, and has stopped. The game reopens from its last good save.',
    choices.filter(({ when }) => !when || when()),
  );
}

/**
 * The same engine, with `around` wrapped round every method.
 * @param {Engine} engine
 * @param {(call: () => unknown, name: string | symbol) => unknown} around
 * @returns {Engine}
 */
export function intercept(engine, around) {
  return new Proxy(engine, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== 'function' || name === 'constructor') return member;
      return (/** @type {unknown[]} */ ...values) => around(() => member.apply(target, values), name);
    },
  });
}

/** @param {unknown} error @returns {never} */
function noticeTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) stopGame(error);
  throw error;
}

/** After a trap every call throws, so that nothing damaged is ever saved. @param {Engine} engine */
export function guardAgainstTraps(engine) {
  return intercept(engine, (call) => {
    if (stopped) throw new Error('The game has stopped after a fault.');
    try {
      const result = call();
      return result instanceof Promise ? result.catch(noticeTrap) : result;
    } catch (error) {
      return noticeTrap(error);
    }
  });
}
