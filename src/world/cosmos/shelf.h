// Unchanged universes that were built lately, so that a glimpse is built once and a dive finds it ready.
// Any of them can be built again, so none is saved, and the one unused for longest makes room.
#pragma once

#include "world/cosmos/place.h"

constexpr int SHELF_MAX_UNIVERSES = 40;
constexpr int SHELF_MAX_CELLS = 600000;  // besides the largest universe
constexpr int SHELF_LEAST_UNIVERSES = 2; // kept however large: a glimpse, and the universe around it

// A universe, and the radius around its origin that is fitted into its cell.
typedef struct {
    Universe *universe;
    float extent;
} Contents;

typedef struct {
    Recipe recipe;
    Contents contents;
} Shelved;

// A zeroed Shelf is empty.
typedef struct {
    Shelved items[SHELF_MAX_UNIVERSES]; // the latest used is last
    int count;
} Shelf;

// Takes over a closed universe.
void shelf_put(Shelf *shelf, Recipe recipe, Contents contents);

// Each yields a null universe if there is none. One that is found lasts until the next shelf_put; one that
// is taken belongs to the caller.
[[nodiscard]] Contents shelf_find(Shelf *shelf, Recipe recipe);
[[nodiscard]] Contents shelf_take(Shelf *shelf, Recipe recipe);

void shelf_clear(Shelf *shelf);
