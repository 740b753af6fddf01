// A whole game as the contents of a save, in today's format.
#pragma once

#include "game/game.h"

// Writes *place; or reads a new one into it, which the caller frees even after a fault.
void game_archive(Game **place, Archive *archive);

// Covers all saved state.
[[nodiscard]] u64 game_hash(Game *game);
