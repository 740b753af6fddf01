// The ways in which the bot can play the Dish and the Pond.

const FOR_LANES = ['rapids', 'eddies', 'sweet_water', 'green_water'];
const FOR_FLEETS = ['creche', 'flotilla', 'armada'];

/**
 * `ferried` lists the products of the Dish that go home by ferry, and `trawled` the blooms of the
 * Pond whose cells do. With `nurses`, a nurse works each spring in place of a loop, and `ripFerries` serve the Drop's rip. `forks` are the sides that it
 * takes, and `skips` the evolutions that it has no use for.
 */
export const STYLES = {
  lanes: { ferried: [], trawled: [], forks: FOR_LANES, skips: FOR_FLEETS },
  fleet: {
    nurses: true,
    ripFerries: 2,
    ferried: ['leaf', 'shell', 'nerve'],
    trawled: [0, 2, 3, 4],
    forks: ['strong_strokes', 'twins', 'strong_brew', 'brood_pouch'],
    skips: ['long_reach', 'twitch', 'relay', 'far_signal'],
  },
  mixed: {
    ferried: ['shell'],
    trawled: [2, 3],
    forks: ['strong_strokes', 'eddies', 'sweet_water', 'brood_pouch'],
    skips: ['creche'],
  },
  /** As `lanes` until the Dish's gate, which it tries with a ring on every spring and one lane from each. */
  spokes: { ferried: [], trawled: [], forks: FOR_LANES, skips: FOR_FLEETS, spokesAlone: true },
};

/** The offers that a style would ever take. It leaves alone what can be bought again. */
export const offersFor = (style, offers) =>
  offers.filter(
    ({ key, rival, level }) =>
      level === undefined && !style.skips.includes(key) && (!rival || style.forks.includes(key)),
  );
