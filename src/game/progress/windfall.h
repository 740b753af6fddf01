// A mote of food that drifts across the outermost water now and then. Only the hand can catch it.
#pragma once

#include "game/state.h"

void windfall_step(Game *game);

// Where it can be caught; radius 0 if none is adrift in the open universe.
[[nodiscard]] Disc windfall_disc(const Game *game);

void windfall_archive(Windfall *windfall, Archive *archive);
