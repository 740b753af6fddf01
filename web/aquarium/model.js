// The answers to `life` and `descent`, and what the chart and the tree make of them.

/** @typedef {{ name: string, drawing: string[], count: number, cell: number }} Species */
/** @typedef {{ organisms: number, births: number, deaths: number, generation: number, species: Species[] }} Life */
/**
 * @typedef {object} Taxon
 * @property {string} name
 * @property {string | null} parent
 * @property {'founder' | 'branch' | 'spore' | 'release'} origin
 * @property {number} hue In turns.
 * @property {number} count
 * @property {number} peak
 * @property {number} born
 * @property {number} seen When it was last alive.
 * @property {number[]} counts One for each of `totals`.
 */
/** @typedef {{ seconds: number, generation: number, gap: number, totals: number[], species: Taxon[] }} Descent */

/** As the engine dyes it. @param {Taxon} taxon */
export const colourOf = ({ hue }) => `hsl(${Math.round(360 * hue)} 100% 68%)`;

/** Each after its parent, and before its parent's next branch, so that kin lie together. @param {Taxon[]} species */
export function inOrderOfDescent(species) {
  const names = new Set(species.map(({ name }) => name));
  const byAge = species.toSorted((a, b) => b.born - a.born);
  /** @param {Taxon} taxon @returns {Taxon[]} */
  const withBranches = (taxon) => [
    taxon,
    ...byAge.filter(({ parent }) => parent === taxon.name).flatMap(withBranches),
  ];
  return species.filter(({ parent }) => parent === null || !names.has(parent)).flatMap(withBranches);
}

/** The commonest of the living with their ancestors, and then the most notable of the rest. @param {Taxon[]} species @param {number} most */
export function worthShowing(species, most) {
  const byName = new Map(species.map((taxon) => [taxon.name, taxon]));
  /** @type {Set<Taxon>} */
  const shown = new Set();
  for (const taxon of species.toSorted((a, b) => b.count - a.count || b.peak - a.peak)) {
    if (shown.size >= most && !(taxon.origin === 'release' && taxon.count > 0)) continue;
    /** @type {Taxon | undefined} */
    let line = taxon;
    for (; line && !shown.has(line); line = byName.get(line.parent ?? '')) shown.add(line);
  }
  return species.filter((taxon) => shown.has(taxon));
}
