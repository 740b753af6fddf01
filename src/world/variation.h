// What the descendants of a founder hold: its colony as it was enclosed, each a little different.
#pragma once

#include "world/universe.h"

// How far a variation is turned, in radians from +x toward +y. Its cell's organelles show the same turn.
static inline float variation_angle(u64 key) { return TAU * hash_unit(key); }

// A closed universe that is a pure function of the two arguments. It has the snapshot's very cells, by id
// and kind, so it is worth the same. Released saves depend on these exact results.
[[nodiscard]] Universe *variation_new(Universe *snapshot, u64 key);
