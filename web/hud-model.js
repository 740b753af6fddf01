// What the engine tells the interface. Any field of `Hud` may be absent or null, which hides its piece.
// Places are in CSS pixels from the top left of the canvas.

/** @typedef {'stem' | 'leaf' | 'muscle' | 'shell' | 'nerve'} Kind */
/** @typedef {Record<string, unknown>} Command */
/** @typedef {{ x: number, y: number }} Place */
/** @typedef {{ name: string, value: string | number }} Fact */
/** @typedef {{ key: string, name: string, text: string }} Described */

/**
 * @typedef {object} Goal
 * @property {string} key
 * @property {string} text
 * @property {string | null} [hint]
 * @property {boolean} [hintWithheld] Until the player asks for it, or stalls.
 * @property {boolean} [wantsBench] The next step is a drawing.
 * @property {OtherGoal[]} [others] Those that are open too.
 * @property {number | null} [progress] From 0 to 1.
 * @property {string | null} [detail]
 * @property {GoalPart[] | null} [parts] A gate's rates.
 * @property {Place & { r?: number } | null} [target] It may be off screen.
 * @property {Place & { r?: number } | null} [wayBack] The goal's water, while it is off screen or a speck.
 * @property {{ label: string, command: Command } | null} [action]
 */
/** @typedef {{ key: string, text: string }} OtherGoal */
/** @typedef {{ kind?: Kind | null, name: string, value: number, target: number }} GoalPart */

/** @typedef {{ kind: Kind, count: number }} Need */
/**
 * @typedef {object} Tool
 * @property {string} key
 * @property {string} name
 * @property {string} [tip]
 * @property {string} [icon] SVG path data. Without it, the key names an icon.
 * @property {'hand' | 'mould'} [group]
 * @property {string} [design] The name of the one that it plants.
 * @property {Need[] | null} [needs]
 * @property {boolean} [enabled]
 * @property {boolean} [suggested] The goal needs it now.
 */

/** @typedef {'rate' | 'stall' | 'need' | 'name' | 'refusal' | 'gain' | 'given'} Tone */
/** @typedef {Place & { text: string, tone: Tone, kind?: Kind | null }} Label */
/** @typedef {{ type?: string, title: string, text?: string }} Notice */

/**
 * @typedef {object} Inspected
 * @property {number | null} cell Null for what cannot be named, such as a rock.
 * @property {string} name
 * @property {string} [universe] The key of the one that it is in.
 * @property {string} [what]
 * @property {string} [note]
 * @property {Fact[]} [facts]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [radius]
 * @property {boolean} [canDive]
 * @property {boolean} [kept]
 */

/** Its place is in the water. It has a `drawing` if its design has left the book. @typedef {Place & { design: string, job: string, hasRoute: boolean, drawing?: string[] }} Organism */

/** @typedef {{ name: string, drawing: string[] }} WildBody */

/** @typedef {{ title: string, text: string, progress?: number, done?: boolean, genes?: Described[] }} Challenge */
/** @typedef {{ key: string, name: string, least: number, most: number, value: number, logarithmic: boolean }} Slider */
/** @typedef {{ key: string, name: string, on: boolean }} Switch */

/**
 * @typedef {object} HudFields
 * @property {string} scene
 * @property {string} act
 * @property {number} seconds
 * @property {boolean} paused
 * @property {number} speed
 * @property {number} fastest The highest speed, if that is not 2.
 * @property {boolean} evolves Whether the open water has species to chart.
 * @property {number} cells
 * @property {number} totalCells
 * @property {number} biomass
 * @property {number} income Biomass a second.
 * @property {number} stirSpeed
 * @property {number} zoomSpeed
 * @property {boolean} moving The camera is in flight, so frames must go on even while paused.
 * @property {number} heartbeat
 * @property {Goal} goal
 * @property {string} tool
 * @property {Tool[]} tools
 * @property {{ used: number, pool: number, preview?: number }} length
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canEnclose
 * @property {boolean} canDesign
 * @property {boolean} onBench
 * @property {Organism} organism The inspected cell's.
 * @property {WildBody & { followed: boolean }} wildBody In place of that, if it is wild.
 * @property {number} prize The last windfall's, which goes before the text of a `gain` label.
 * @property {Label[]} labels
 * @property {Notice[]} notices Each is told once.
 * @property {import('./sound/sound.js').SoundEvent[]} events Each is told once.
 * @property {{ title?: string, text?: string }} caption
 * @property {boolean} cinematic Hides all but the caption, unless the game is paused.
 * @property {boolean} swimming The finale waits, while the player steers the animal.
 * @property {string} choosing The design that the Body will grow, while that can change; empty for the axolotl.
 * @property {{ affordable: number, total: number }} offers
 * @property {number} depth
 * @property {{ name: string, depth: number }[]} breadcrumb
 * @property {{ px: number, text: string }} scaleBar
 * @property {Inspected} inspected
 * @property {Challenge} challenge
 * @property {Slider[]} sliders
 * @property {Switch[]} switches
 */
/** @typedef {{ [Field in keyof HudFields]?: HudFields[Field] | null }} Hud */

/**
 * @typedef {Described & { cost: number, act: string, parent?: string | null, affordable: boolean,
 *   state: 'owned' | 'offered' | 'forgone' | 'locked', hindrance?: string | null,
 *   rival?: string | null, level?: number }} Evolution
 */
/** @typedef {{ seconds: number, cells: number, totalCells: number, income: number }} Sample */
/** @typedef {{ key: string, group: string, name: string, note: string, found: boolean, tile?: number | null, foundAs?: string | null }} GuideEntry */
/** @typedef {{ closed: boolean, points: [number, number][] }} Lane Its points lie in the unit disc. */
/** @typedef {{ name: string, seconds: number, lanes: Lane[], heartbeat?: Lane, cells?: [number, number][] }} RunAct */
/**
 * @typedef {{ name: string, seed: number, seconds: number, totalCells: number, facts: Fact[], acts: RunAct[],
 *   creatures?: { name: string, drawing: string[] }[], animal?: string | null }} RunCard
 */
/** `dyes` has two hexadecimal digits a pixel, which index `colours`. @typedef {{ width: number, height: number, dyes: string, colours: number[] }} AnimalPicture */

/**
 * The answers to `ask`, by question.
 * @typedef {object} Answers
 * @property {Hud} hud
 * @property {{ evolutions: Evolution[] }} evolutions
 * @property {{ samples: Sample[], lineage?: { name: string, gain: number, text: string }[] }} history
 * @property {{ entries: GuideEntry[], bodies: WildBody[] }} guide
 * @property {{ slots: number, genes: (Described & { owned: boolean, on: boolean })[] }} genes
 * @property {{ achievements: (Described & { earned: boolean })[] }} achievements
 * @property {{ names: { name: string, cell: number, microbe: boolean, universe: string, where: string }[] }} names
 * @property {RunCard} runCard
 * @property {import('./aquarium/model.js').Life} life
 * @property {import('./aquarium/model.js').Descent} descent
 * @property {import('./bench/model.js').Book} designs
 * @property {import('./bench/model.js').Trial} bench
 * @property {{ job: string, drawing: string[] }} swimmer
 * @property {{ kinds: import('./bench/model.js').KindInfo[] }} kinds
 */

/** A part of the screen, which is brought up to date each frame. @typedef {{ node: HTMLElement, update: (hud: Hud) => void }} Piece */

export {};
