// Takes the camera through a membrane: by a command of its own, or after another's.
#pragma once

#include "view/view.h"

// Each sends its command and rebases the camera. A dive that is refused tells the player why.
bool crossing_dive(View *view, Game *game, Door door);
void crossing_rise(View *view, Game *game);

// Rebases across the one membrane that a command crossed. False if there was more to it than that.
[[nodiscard]] bool crossing_follow(View *view, Game *game);
