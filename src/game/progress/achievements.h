// Achievements: invitations to experiment, which give nothing and gate nothing.
#pragma once

#include "game/state.h"

extern const KeyTable ACHIEVEMENT_KEYS;

// Once a tick, in the story. It awards what has come true, and enters the open structure in the field guide.
// Commands do neither, so that merely looking around changes no saved state.
void achievements_step(Game *game);

// Writes `achievements` into the open object.
void achievements_describe(const Achievements *achievements, Json *json);

void achievements_archive(Achievements *achievements, Archive *archive);
