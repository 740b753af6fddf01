/** @typedef {{ ok: false, reason: string }} Refusal */

/** @param {string} reason A sentence for the player. @returns {Refusal} */
export function refuse(reason) {
  return { ok: false, reason };
}

/** @param {string} what @param {number} limit In bytes. */
export function tooLarge(what, limit) {
  return refuse(`${what} is too large: the limit is ${limit >> 20} MB.`);
}
