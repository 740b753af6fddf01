#include "game/progress/history.h"

#include "game/game.h"

constexpr u64 FIRST_GAP_TICKS = 2 * TICKS_PER_SECOND;
constexpr int MOST_HALVINGS = 40;

static u64 gap_ticks(const History *history) { return FIRST_GAP_TICKS << history->halvings; }

void history_step(Game *game) {
    History *history = &game->story.history;
    if (game->ticks < (u64)history->count * gap_ticks(history)) return;
    if (history->count == HISTORY_SAMPLES) {
        history->count /= 2;
        history->halvings = min_int(history->halvings + 1, MOST_HALVINGS);
        for (int i = 0; i < history->count; i++) history->samples[i] = history->samples[2 * (ptrdiff_t)i];
    }
    const Universe *outermost = game->cosmos.outermost;
    history->samples[history->count].cells = universe_count(outermost);
    history->samples[history->count].total_cells = cosmos_total(&game->cosmos);
    history->samples[history->count++].income = story_income(outermost);
}

void history_describe(const Game *game, Json *json) {
    const History *history = &game->story.history;
    json_open_array(json, "samples");
    for (int i = 0; i < history->count; i++) {
        json_open_object(json, nullptr);
        json_double(json, "seconds", (double)((u64)i * gap_ticks(history)) / TICKS_PER_SECOND);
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

void history_archive(History *history, Archive *archive) {
    archive_int(archive, &history->halvings, 0, MOST_HALVINGS);
    archive_int(archive, &history->count, 0, HISTORY_SAMPLES);
    for (int i = 0; i < history->count; i++) {
        archive_int(archive, &history->samples[i].cells, 0, PHYSICS_MAX_BODIES);
        archive_double(archive, &history->samples[i].total_cells, 0, WORTH_LIMIT);
        archive_double(archive, &history->samples[i].income, 0, WORTH_LIMIT);
    }
}
