#include "world/core/traits.h"

#define AS_BASE(name, base) [name] = (base),

// clang-format off
const Traits BASE_TRAITS = {{
    [TRAIT_SIZE] = 1,
    [TRAIT_PARTING] = 1,
    [TRAIT_GROWTH] = 2,
    [TRAIT_ROOM] = 3,
    [TRAIT_MEALS] = 1,
    [TRAIT_RIDER_THRIFT] = 1,
    [TRAIT_HAND_REACH] = 6,
    [TRAIT_LANE_SPEED] = 12,
    [TRAIT_LANE_HALF_WIDTH] = 4.5f,
    [TRAIT_LENGTH] = 1,
    [TRAIT_ZONE_RATE] = 1,
    [TRAIT_MUSCLE_BOOST] = 0.2f,
    [TRAIT_ORGANISM_PACE] = 1,
    [TRAIT_BODY_BUDGET] = 1,
    EACH_HABITAT_TRAIT(AS_BASE)
}};
// clang-format on
