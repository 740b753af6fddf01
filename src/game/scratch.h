// How large a game's scratch is. It must list the cells of any universe that a tick or a request can come to,
// so it follows the largest that the game has had.
#pragma once

#include "game/state.h"

// For a game that has just been made or read.
void scratch_provide(Game *game);

// Gives back all that was taken, and grows if the open universe has. Nothing may still point into it.
Arena *scratch_renew(Game *game);
