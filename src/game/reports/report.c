#include "game/reports/report.h"

// For the open universe, or nullptr.
static const Report *find_report(const Game *game) {
    for (ActKind act = 0; act < ACT_COUNT; act++) {
        if (ACTS[act]->habitat == game_universe(game)->rules) return ACTS[act]->report;
    }
    return nullptr;
}

int report_stalls(const Game *game, Stall *stalls) {
    const Report *report = find_report(game);
    return report ? report->find_stalls(game, stalls) : 0;
}

void report_survey(const Game *game, Json *json) {
    const Report *report = find_report(game);
    if (report && report->survey) report->survey(game, json);
}
