// Population and income over the whole run, for the graph. When it is full, every other sample goes.
#pragma once

#include "base/json.h"
#include "game/progress/act.h"

constexpr int HISTORY_SAMPLES = 240;

typedef struct {
    struct {
        int cells;
        double total_cells, income;
    } samples[HISTORY_SAMPLES];
    int count;
    int halvings;
} History;

void history_step(Game *game);

// `samples`, and the `lineage` that the founders hand down.
void history_describe(const Game *game, Json *json);

void history_archive(History *history, Archive *archive);
