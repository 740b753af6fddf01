#include "world/traits.h"

const Traits BASE_TRAITS = {{
    [TRAIT_SIZE] = 1,
    [TRAIT_PARTING] = 1,
    [TRAIT_GROWTH] = 2,
    [TRAIT_ROOM] = 3,
    [TRAIT_MEALS] = 1,
    [TRAIT_HAND_REACH] = 6,
}};
