// What a generated universe remembers of how it was laid out.
#pragma once

#include "world/core/universe.h"
#include "world/generate/things.h"

constexpr int WILD_MAX_CELLS = 1500;
constexpr int WILD_MAX_RESIDENTS = 7;

typedef struct {
    u8 structure; // a row of STRUCTURES
    int home_count;
    Vec2 homes[WILD_MAX_CELLS]; // of the cell whose id is one more than the index
    int resident_count;
    Thing residents[WILD_MAX_RESIDENTS];
} Wild;
