// The cells in a disc, as a list that a rule can walk.
#pragma once

#include "world/core/universe.h"

typedef struct {
    const int *bodies;
    int count;
} Nearby;

// The list lies in shared scratch, so it lasts until the next call. For a query inside such a walk, call
// physics_near with a small array of your own.
[[nodiscard]] Nearby nearby_cells(const Universe *universe, Disc disc);
