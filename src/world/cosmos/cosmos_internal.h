// What the cosmos's own files share.
#pragma once

#include "world/cosmos/cosmos.h"

// Adds the founder of the next scale, around the others. The caller stores a universe in it.
Place *cosmos_add_founder(Cosmos *cosmos);

// Makes `place` the open one, while no other is. The caller sets the depth, and calls universe_open.
void cosmos_enter(Cosmos *cosmos, Place *place);

// Past the limit an inner universe stands still, or its births would carry the total further.
static inline bool cosmos_is_overfull(const Cosmos *cosmos) {
    return cosmos->depth > 0 && cosmos->stored_cells > COSMOS_MAX_CELLS;
}

// Counts a place's stored cells again. The outermost's are not counted.
void cosmos_recount(Cosmos *cosmos, Place *place);

// Frees `top` and all below it, none of which may be open.
void cosmos_forget(Cosmos *cosmos, Place *top);

// The place inside a cell or microbe of `universe`, which is what `parent` holds. False if there is none.
[[nodiscard]] bool cosmos_imagine(const Place *parent, const Universe *universe, u64 cell, Place *child);

// Does nothing for a microbe.
void cosmos_mark_kept(Universe *universe, u64 cell, bool kept);

// The radius around the origin that holds the cells and what they live by.
[[nodiscard]] float cosmos_measure(const Universe *universe);
