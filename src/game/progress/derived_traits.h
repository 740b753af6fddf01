// The traits of the open universe, worked out from all that the player owns.
#pragma once

#include "game/state.h"

// Call after changing anything that they depend on.
void game_derive_traits(Game *game);
