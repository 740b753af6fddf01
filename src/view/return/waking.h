// The creature's mood. It falls asleep as the Return begins, wakes once the pulse has filled it, and swims on
// inside its cell for good.
#pragma once

#include "game/game.h"

typedef struct View View;

// Once a frame: sets view->creature, and streams the water past it.
void waking_advance(View *view, const Game *game, float seconds);
