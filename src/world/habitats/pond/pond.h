// The Pond's habitat. Cells flock, and their food drifts. A cell born at a bloom is fry for a few seconds,
// and only fry follow the scent of a trail: so trails take the increase, and never the flock itself.
#pragma once

#include "world/habitats/pond/blooms.h"
#include "world/habitats/pond/grazers.h"
#include "world/habitats/pond/scent.h"

struct Pond {
    Bloom blooms[POND_MAX_BLOOMS];
    int bloom_count;
    Pack packs[POND_MAX_PACKS];
    int pack_count;
    u32 packs_shooed; // ever, by the hand
    bool passed_billion;
    ScentMap scent; // worked out from the trails, and not saved
};

extern const Habitat POND_HABITAT;

// nullptr if the universe is no pond.
static inline Pond *pond_of(const Universe *universe) {
    return universe->habitat == HABITAT_POND ? universe->state : nullptr;
}

// A pond always has a wall, but a save may claim otherwise.
static inline float pond_radius(const Universe *universe) {
    return clamp(universe->physics.water.dish_radius, 100, PHYSICS_REACH / 2);
}
