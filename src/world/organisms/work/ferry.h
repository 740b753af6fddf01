// Ferrying, for a habitat that does it in a way of its own.
#pragma once

#include "world/organisms/shift.h"

enum { FERRY_BELLY_FULL, FERRY_SLOW_TO_LOAD, FERRY_SLOW_TO_SWIM, FERRY_FEW_CELLS };

#define FERRY_HINDRANCES                                                                            \
    {[FERRY_BELLY_FULL] = "Belly full: more room would help.",                                      \
     [FERRY_SLOW_TO_LOAD] = "Slow to load: it needs more mouths, with flesh behind them.",          \
     [FERRY_SLOW_TO_SWIM] = "A slow swimmer: a thicker wall would help, as would tails of Muscle.", \
     [FERRY_FEW_CELLS] = "It waits for cells: there are too few where it loads."}

// Whether a ferry leaves that cell be.
typedef bool FerrySpares(const Universe *universe, int body);

[[nodiscard]] Course ferry_work_sparing(Shift *shift, FerrySpares *spares); // which may be nullptr
[[nodiscard]] const char *ferry_lacks(const Plan *plan);
