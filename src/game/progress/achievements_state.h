// Which achievements have been earned. achievements.h has their rules.
#pragma once

#include "base/types.h"

constexpr int ACHIEVEMENT_COUNT = 17;

// A zeroed Achievements has none. Saves name them by key.
typedef struct {
    bool earned[ACHIEVEMENT_COUNT];
    u32 bonsai_ticks; // for which a tiny layout has held its rate
} Achievements;
