// Grows the tree of universes again from a save of any format: each founder from the first scale out,
// followed by the places below it, parents first. Keys are not saved but derived again, and every link is
// checked against the universe that it leaves.
#pragma once

#include "world/cosmos/cosmos.h"

typedef struct {
    int levels; // below its founder
    u64 cell;
    bool kept, open;
} PlaceRecord;

// Set the first two. The Cosmos starts zeroed, and its owner frees it even after a fault.
typedef struct {
    Cosmos *cosmos;
    Archive *archive; // takes the fault
    Place *last, *open;
    int visited; // places that are not kept
} Regrowth;

// Both take over their closed universes, even after a fault. Only the outermost founder has no snapshot, and
// a place that is unchanged has nothing `stored`.
void regrowth_add_founder(Regrowth *regrowth, Universe *stored, Universe *snapshot, bool open);
void regrowth_add_place(Regrowth *regrowth, PlaceRecord record, Universe *stored);

// Returns whether the tree is sound. It leaves `open` to be opened.
bool regrowth_finish(Regrowth *regrowth);
