// What the engine tells the bench. A drawing is an array of rows.

/** @typedef {import('../hud-model.js').Kind} Kind */
/** @typedef {import('../hud-model.js').Described} Described */

/** @typedef {{ name: string, job: string, drawing: string[] }} Design */
/** @typedef {Design & { title: string, code: string, starter: boolean, cells: number, living: number }} Page */
/** @typedef {Described & { needs: string, unit: string, known: boolean }} Job */
/** @typedef {{ budget: number, designs: Page[], jobs: Job[] }} Book */

/** Its organs are the rim's, and then the inside's. @typedef {{ key: Kind, name: string, made: boolean, organs: Described[] }} KindInfo */

/** @typedef {{ column: number, row: number, organ: string, strength: number, flaw: string | null }} Organ */
/** @typedef {{ room: number, organs: Organ[], outward: [number, number][], belly: [number, number][] }} Anatomy */

/**
 * The tank's trial. A score is null until that trial has been run ahead.
 * @typedef {object} Trial
 * @property {string} subject It differs for each body and job.
 * @property {string} job
 * @property {number} progress Of the one that is watched, from 0 to 1.
 * @property {number | null} score
 * @property {string} limit
 * @property {number | null} starterScore
 */

export {};
