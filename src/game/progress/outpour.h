// How an act opens. Its founder holds the whole of the last one, and pours out what that delivers.
#pragma once

#include "game/state.h"

// One tick of it, at the best rate that was held inside, until the universe has had `cells`.
void outpour_step(Game *game, u32 cells);
