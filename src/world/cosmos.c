#include "world/cosmos.h"

void cosmos_start(Cosmos *cosmos, Universe *outermost) {
    *cosmos = (Cosmos){.outermost = outermost, .open = outermost};
    universe_cells(outermost)[universe_find(outermost, 1)].flags |= CELL_FOUNDER;
}

void cosmos_free(Cosmos *cosmos) { universe_free(cosmos->outermost); }

void cosmos_step(Cosmos *cosmos, Tick tick) { universe_step(cosmos->open, tick); }

Refusal cosmos_touch(Cosmos *cosmos) {
    (void)cosmos;
    return REFUSAL_NONE;
}

void cosmos_archive(Cosmos *cosmos, Archive *archive) {
    universe_archive(&cosmos->outermost, archive);
    if (!archive->reading || archive->fault) return;
    cosmos->open = cosmos->outermost;
    universe_open(cosmos->open);
}
