// The tree of universes, and which one is open.
#pragma once

#include "world/universe.h"

typedef struct {
    Universe *outermost;
    Universe *open;
} Cosmos;

// Takes over `outermost`, whose cell 1 is the first cell.
void cosmos_start(Cosmos *cosmos, Universe *outermost);
void cosmos_free(Cosmos *cosmos);

// Advances the open universe by one tick.
void cosmos_step(Cosmos *cosmos, Tick tick);

// Call before changing the open universe, as a command's last check: from now on it is stored.
[[nodiscard]] Refusal cosmos_touch(Cosmos *cosmos);

// Reading needs a zeroed Cosmos, which the caller frees even after a fault.
void cosmos_archive(Cosmos *cosmos, Archive *archive);
