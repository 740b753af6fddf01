// The cells in a disc, as a list that a rule can walk.
#pragma once

#include "world/core/universe.h"

typedef struct {
    const int *bodies;
    int count;
} Nearby;

// The cells whose centres lie in `disc`, lowest index first. The list lasts as long as `scratch`.
[[nodiscard]] Nearby nearby_cells(Arena *scratch, const Universe *universe, Disc disc);
