// Achievements: invitations to experiment, which give nothing and gate nothing.
#pragma once

#include "base/archive.h"
#include "base/json.h"

typedef struct Game Game;

constexpr int ACHIEVEMENT_COUNT = 17;

// A zeroed Achievements has none. Saves name them by key.
typedef struct {
    bool earned[ACHIEVEMENT_COUNT];
    u32 bonsai_ticks; // for which a tiny layout has held its rate
} Achievements;

// Once a tick, in the story. It awards what has come true, and enters the open structure in the field guide.
// Commands do neither, so that merely looking around changes no saved state.
void achievements_step(Game *game);

// Writes `achievements` into the open object.
void achievements_describe(const Achievements *achievements, Json *json);

void achievements_archive(Achievements *achievements, Archive *archive);
