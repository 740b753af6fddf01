// Population and income over the whole run, for the graph. When it is full, every other sample goes.
#pragma once

#include "world/cosmos/cosmos.h"

constexpr int HISTORY_SAMPLES = 240;

typedef struct {
    struct {
        int cells;
        double total_cells, income;
    } samples[HISTORY_SAMPLES];
    int count;
    int halvings;
} History;

// Takes a sample if one is due at that tick of the game.
void history_step(History *history, const Cosmos *cosmos, u64 ticks);

[[nodiscard]] u64 history_gap_ticks(const History *history); // between two samples

void history_archive(History *history, Archive *archive);
