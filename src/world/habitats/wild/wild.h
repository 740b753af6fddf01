// The habitat of generated universes. It has the sandbox's rules, except that each cell that the universe
// began with remembers its place and finds its way back, so a stirred structure slowly heals.
#pragma once

#include "world/generate/sectors.h"

constexpr int WILD_MAX_CELLS = 1500;
constexpr int WILD_MAX_RESIDENTS = 7;

typedef struct {
    u8 structure; // a row of STRUCTURES
    int home_count;
    Vec2 homes[WILD_MAX_CELLS]; // of the cell whose id is one more than the index
    int resident_count;
    Thing residents[WILD_MAX_RESIDENTS];
} Wild;

extern const Habitat WILD_HABITAT;

// The share of a wild universe's original cells that are well away from their places.
[[nodiscard]] float wild_share_displaced(const Universe *universe);
