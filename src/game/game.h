// The rules. The same seed and the same commands on the same ticks give the same Game, however fast the
// machine runs.
#pragma once

#include "game/progress/achievements.h"
#include "game/progress/derived_traits.h"
#include "game/progress/gate.h"
#include "game/progress/story.h"
#include "game/progress/windfall.h"

// A zeroed game with the states of its acts, to be filled in and given its scratch.
[[nodiscard]] Game *game_blank(void);

// Takes over `outermost`, whose cell 1 is the first cell.
[[nodiscard]] Game *game_new(u32 seed, Mode mode, Universe *outermost);
void game_free(Game *game); // nullptr is fine

// A new story, at its first goal.
[[nodiscard]] Game *story_new(u32 seed);

void game_step(Game *game);
