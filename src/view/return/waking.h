// The creature's mood. It falls asleep as the Return begins, wakes once the pulse has filled it, and swims on
// inside its cell for good.
#pragma once

#include "view/view.h"

// Once a frame: sets view->creature, and streams the water past it.
void waking_advance(View *view, const Game *game, float seconds);
