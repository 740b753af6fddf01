#include "game/reports/history_report.h"

void history_describe(const Game *game, Json *json) {
    const History *history = &game->history;
    json_open_array(json, "samples");
    for (int i = 0; i < history->count; i++) {
        json_open_object(json, nullptr);
        json_double(json, "seconds", (double)((u64)i * history_gap_ticks(history)) / TICKS_PER_SECOND);
        json_int(json, "cells", history->samples[i].cells);
        json_double(json, "totalCells", history->samples[i].total_cells);
        json_double(json, "income", history->samples[i].income);
        json_close_object(json);
    }
    json_close_array(json);

    json_open_array(json, "lineage");
    for (int act = 0; act < game->story.act; act++) {
        if (!ACTS[act]->bequest_name) continue;
        json_open_object(json, nullptr);
        json_text(json, "name", ACTS[act]->bequest_name);
        json_text(json, "text", ACTS[act]->bequest_text);
        json_float(json, "gain", lineage_gain(&game->story.lineage[act]));
        json_close_object(json);
    }
    json_close_array(json);
}
