// The habitat of generated universes. It has the sandbox's rules, except that each cell that the universe
// began with remembers its place and finds its way back, so a stirred structure slowly heals.
#pragma once

#include "world/habitats/wild/wild_state.h"

extern const Habitat WILD_HABITAT;

// The share of a wild universe's original cells that are well away from their places.
[[nodiscard]] float wild_share_displaced(const Universe *universe);
