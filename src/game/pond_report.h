// What can be seen of the Pond: where it is stuck, and its moving parts for scripts.
#pragma once

#include "game/stalls.h"
#include "world/pond.h"

// Why a bloom is not giving all that it could, the worst reason first.
typedef enum {
    TROUBLE_NONE,
    TROUBLE_GRAZERS,
    TROUBLE_NO_FLOCK,
    TROUBLE_NO_TRAIL,
    TROUBLE_OUT_OF_REACH
} Trouble;

[[nodiscard]] Trouble pond_report_trouble(const Universe *universe, const Bloom *bloom);

// As stalls_find, for an open pond.
[[nodiscard]] int pond_report_stalls(const Game *game, Stall *stalls);

// Adds `blooms` and `packs` to a survey, if the open universe is a pond.
void pond_report_survey(const Game *game, Json *json);
