#include "game/reports/report.h"

static const Report *const REPORTS[HABITAT_COUNT] = {
    [HABITAT_DROP] = &CULTURE_REPORT,
    [HABITAT_DISH] = &CULTURE_REPORT,
    [HABITAT_POND] = &POND_REPORT,
    [HABITAT_BODY] = &BODY_REPORT,
};

int report_stalls(const Game *game, Stall *stalls) {
    const Report *report = REPORTS[game_universe(game)->habitat];
    return report ? report->find_stalls(game, stalls) : 0;
}

void report_survey(const Game *game, Json *json) {
    const Report *report = REPORTS[game_universe(game)->habitat];
    if (report && report->survey) report->survey(game, json);
}
