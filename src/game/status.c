#include "game/status.h"

#include "base/memory.h"

static void describe_place(const Cosmos *cosmos, Json *json) {
    u64 *path = MEMORY_NEW(u64, cosmos->depth);
    const Place *place = cosmos->here;
    for (int i = cosmos->depth - 1; i >= 0; i--, place = place->parent) path[i] = place->cell;
    json_open_array(json, "path");
    for (int i = 0; i < cosmos->depth; i++) json_int(json, nullptr, (i64)path[i]);
    json_close_array(json);
    memory_free(path);

    json_open_array(json, "firstCell");
    for (int scale = cosmos_scale(cosmos); scale >= 0; scale--) json_int(json, nullptr, FOUNDER_CELL);
    json_close_array(json);
    json_int(json, "scale", cosmos_scale(cosmos));
    json_int(json, "stored", cosmos->stored);
}

void status_describe(const Game *game, Json *json) {
    json_double(json, "seconds", (double)game->ticks / TICKS_PER_SECOND);
    json_int(json, "seed", game->seed);
    json_int(json, "cells", universe_count(game_universe(game)));
    json_double(json, "totalCells", cosmos_total(&game->cosmos));
    describe_place(&game->cosmos, json);
}
