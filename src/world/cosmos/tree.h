// The places of a Cosmos and the books that are kept on them. cosmos.h has what can be done with it.
#pragma once

#include "world/cosmos/shelf.h"
#include "world/cosmos/variation.h"

// At each limit the request is refused, and nothing is dropped.
constexpr int COSMOS_MAX_LEVELS = 20000;  // below the nearest founder, so enclosing puts nothing out of reach
constexpr int COSMOS_MAX_STORED = 2000;   // universes, the enclosed founders among them
constexpr int COSMOS_MAX_CELLS = 2050000; // in those, the founders' snapshots and the outermost
constexpr int COSMOS_MAX_LINKS = 30000;   // kept cells that hold, or lead to, a stored universe

typedef struct {
    int generation; // of the generators that its unchanged universes come from
    Universe *outermost;
    Universe *open;
    Place *here;                            // the open universe's
    int depth;                              // of `here`; 0 at the top
    int scale;                              // of the outermost: how many enclosures there have been
    Place *founders[COSMOS_MAX_STORED + 1]; // by scale
    int stored, stored_cells, links;        // against the limits; the outermost is not counted
    Shelf shelf;
    Variation *underway; // see cosmos_prepare_contents
    Recipe underway_recipe;
} Cosmos;

// Adds the founder of the next scale, around the others. The caller stores a universe in it.
Place *cosmos_add_founder(Cosmos *cosmos);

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
