// The habitat of generated universes. It has the sandbox's rules, and besides them a structure that moves
// and heals (motion.h), and inhabitants (instinct.h).
#pragma once

#include "world/habitats/wild/wild_state.h"

extern const Habitat WILD_HABITAT;

// The share of a wild universe's original cells that are well away from their places.
[[nodiscard]] float wild_share_displaced(const Universe *universe);
