// What the descendants of a founder hold: its colony as it was enclosed, each a little different.
#pragma once

#include "world/core/universe.h"

// How far a variation is turned, in radians from +x toward +y. Its cell's organelles show the same turn.
static inline float variation_angle(u64 key) { return TAU * hash_unit(key); }

// A closed universe that is a pure function of the two arguments. It has the snapshot's very cells, by id
// and kind, so it is worth the same. Released saves depend on these exact results.
[[nodiscard]] Universe *variation_new(const Universe *snapshot, u64 key);

// The same, built in parts, so that a large one need not hold up a frame.
typedef struct Variation Variation;

[[nodiscard]] Variation *variation_begin(const Universe *snapshot, u64 key); // the snapshot must outlast it
[[nodiscard]] bool variation_build(Variation *variation, int most_cells);    // says whether it is complete
[[nodiscard]] Universe *variation_finish(Variation *variation); // builds the rest, and frees `variation`
void variation_abandon(Variation *variation);                   // nullptr is fine
