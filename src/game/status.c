#include "game/status.h"

void status_describe(const Game *game, Json *json) {
    const Universe *outermost = game->cosmos.outermost;
    json_double(json, "seconds", (double)game->ticks / TICKS_PER_SECOND);
    json_int(json, "seed", game->seed);
    json_int(json, "cells", universe_count(game_universe(game)));
    json_double(json, "totalCells", fmin(universe_count(outermost) * outermost->worth, WORTH_LIMIT));
}
