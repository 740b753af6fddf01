// All that format 1 held besides its universes: the story, the history, and what the player had found.
#pragma once

#include "game/game.h"

void old_progress(Archive *old, Game *game);
