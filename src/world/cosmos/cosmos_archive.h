// The tree of universes as bytes, in the order that regrowth.h takes.
#pragma once

#include "world/cosmos/cosmos.h"

// Reading needs a zeroed Cosmos, which the caller frees even after a fault. It leaves `open` to be opened.
void cosmos_archive(Cosmos *cosmos, Archive *archive);
