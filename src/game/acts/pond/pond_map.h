// The Pond's four districts, which the seed shuffles round the nucleus, and what comes into them as the act
// goes on.
#pragma once

#include "game/state.h"

[[nodiscard]] Universe *pond_map_make(u64 key);

// Raises the blooms and lets in the grazers whose goals have opened.
void pond_map_stage(Game *game, Universe *universe);
