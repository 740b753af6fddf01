// The places of a Cosmos and the books that are kept on them. cosmos.h has what can be done with it.
#pragma once

#include "world/cosmos/shelf.h"
#include "world/cosmos/variation.h"

constexpr int COSMOS_MAX_LEVELS = 20000; // below the nearest founder, so enclosing puts nothing out of reach

constexpr int VISITS_REMEMBERED = 2;

typedef struct {
    int generation; // of the generators that its unchanged universes come from
    Universe *outermost;
    Universe *open;
    Place *here;                            // the open universe's
    int depth;                              // of `here`; 0 at the top
    int scale;                              // of the outermost: how many enclosures there have been
    Place *founders[COSMOS_MAX_STORED + 1]; // by scale
    int stored, links;                      // see Resource
    Cost spent;                             // on all places' universes, as last measured
    Cost budget_cut;                        // from COST_MOST, for tests
    bool is_visiting;                       // the open universe has run, and is not stored
    u32 seeded_ids; // in one that is not stored, the cells with lower ids are those that it began with
    Shelved left[VISITS_REMEMBERED]; // see cosmos_left_visit; the latest is first
    Shelf shelf;
    Variation *underway; // see cosmos_prepare_contents
    Recipe underway_recipe;
} Cosmos;

// Adds the founder of the next scale, around the others. The caller stores a universe in it.
Place *cosmos_add_founder(Cosmos *cosmos);

// Measures a place's stored universe again. Call it as that closes.
void cosmos_recount(Cosmos *cosmos, Place *place);

// Gives a founder its snapshot, which it takes over.
void cosmos_set_snapshot(Cosmos *cosmos, Place *founder, Universe *snapshot);

// Frees `top` and all below it, none of which may be open.
void cosmos_forget(Cosmos *cosmos, Place *top);

// The place inside a cell or microbe of `universe`, which is what `parent` holds. False if there is none.
[[nodiscard]] bool cosmos_imagine(const Place *parent, const Universe *universe, u64 cell, Place *child);

// Does nothing for a microbe.
void cosmos_mark_kept(Universe *universe, u64 cell, bool kept);

// The radius around the origin that holds the cells and what they live by.
[[nodiscard]] float cosmos_measure(const Universe *universe);
