// What the Pond knows about a cell besides its Cell.
#pragma once

#include "world/core/universe.h"

typedef struct {
    alignas(Extra) u8 youth; // how much longer it is fry, in rounds of flocking
    u8 herded;               // how much longer it heeds the hand, likewise
} PondCell;

static_assert(sizeof(PondCell) == sizeof(Extra));

constexpr u8 CELL_LED = CELL_OWN_FLAG; // fry that make for a trail, and swim over the flock

static inline PondCell *pond_cells(const Universe *universe) {
    return (PondCell *)universe->physics.bodies.extra;
}
