// The aquarium: organisms that feed, bud, change and die, with no score but survival. docs/aquarium.md has
// its rules. It is the only water in which anything dies, and the only one whose ticks allocate: a changed
// drawing takes a new Plan.
#pragma once

#include "world/habitats/aquarium/aquarium_state.h"

extern const Habitat AQUARIUM_HABITAT;

// An open one that holds about that many cells, from AQUARIUM_LEAST_CELLS to AQUARIUM_MOST_CELLS.
[[nodiscard]] Universe *aquarium_new(u64 key, int cells);
