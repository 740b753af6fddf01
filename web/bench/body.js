// What the engine makes of some painted cells: the organ that each has become, and the belly.
import { cornerOf, piecesOf, siteAt, toDrawing } from './lattice.js';

/** @typedef {import('./model.js').Organ & { angle: number }} Organ `angle` is outward, for one on the rim. */
/**
 * @typedef {object} Body
 * @property {import('./lattice.js').Cells} cells
 * @property {Map<number, Organ>} organs Of the largest piece alone.
 * @property {Set<number>} belly
 * @property {number} room The cells that the belly holds.
 * @property {string} [fault] Why it cannot swim.
 */

/** An answer, or the sentence that refuses the question. @param {import('../engine.js').Engine} game @param {string} question @param {Record<string, unknown>} about */
export function tryToAsk(game, question, about) {
  try {
    return game.ask(question, about);
  } catch (error) {
    // The engine refuses with a plain Error.
    if (!(error instanceof Error) || error.constructor !== Error) throw error;
    return error.message;
  }
}

/** @param {import('../engine.js').Engine} game @param {import('./lattice.js').Cells} cells @returns {Body} */
export function readBody(game, cells) {
  const pieces = piecesOf(cells);
  const largest = new Map([...cells].filter(([site]) => pieces[0].has(site)));
  /** @type {import('./model.js').Anatomy | string} */
  const anatomy = tryToAsk(game, 'anatomy', { drawing: toDrawing(largest) });
  const apart =
    pieces.length > 1 ? `It is in ${pieces.length} pieces. Join them, or erase the loose cells.` : undefined;
  if (typeof anatomy === 'string')
    return { cells, organs: new Map(), belly: new Set(), room: 0, fault: apart ?? anatomy };
  const corner = cornerOf(largest);
  const organs = new Map(
    anatomy.organs.map((organ, slot) => {
      const [x, y] = anatomy.outward[slot];
      return [corner + siteAt(organ.column, organ.row), { ...organ, angle: Math.atan2(y, x) }];
    }),
  );
  const belly = new Set(anatomy.belly.map(([column, row]) => corner + siteAt(column, row)));
  return { cells, organs, belly, room: anatomy.room, fault: apart };
}
