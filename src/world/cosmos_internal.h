// What the cosmos's own files share.
#pragma once

#include "world/cosmos.h"

// Adds the founder of the next scale, around the others. The caller stores a universe in it.
Place *cosmos_add_founder(Cosmos *cosmos);

// Opens `place`, while no other is open. It does not set the depth.
void cosmos_open(Cosmos *cosmos, Place *place);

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
