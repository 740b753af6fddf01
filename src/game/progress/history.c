#include "game/progress/history.h"

#include "world/core/nucleus.h"

constexpr u64 FIRST_GAP_TICKS = 2 * TICKS_PER_SECOND;
constexpr int MOST_HALVINGS = 40;

u64 history_gap_ticks(const History *history) { return FIRST_GAP_TICKS << history->halvings; }

void history_step(History *history, const Cosmos *cosmos, u64 ticks) {
    if (ticks < (u64)history->count * history_gap_ticks(history)) return;
    if (history->count == HISTORY_SAMPLES) {
        history->count /= 2;
        history->halvings = min_int(history->halvings + 1, MOST_HALVINGS);
        for (int i = 0; i < history->count; i++) history->samples[i] = history->samples[2 * (ptrdiff_t)i];
    }
    const Universe *outermost = cosmos->outermost;
    history->samples[history->count].cells = universe_count(outermost);
    history->samples[history->count].total_cells = cosmos_total(cosmos);
    history->samples[history->count++].income = nucleus_income(outermost);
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
