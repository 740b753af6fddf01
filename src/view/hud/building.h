// Whether the player is shown the means to build.
#pragma once

#include "game/game.h"

// The story must have come that far, and the open universe must take it.
[[nodiscard]] bool building_is_open(const Game *game);
