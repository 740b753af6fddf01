// A challenge's targets in the water, and its card in the HUD.
#pragma once

#include "game/game.h"
#include "view/palette.h"

// Adds the seats and the rings of progress to the open layer, if the universe is a challenge.
void challenge_view_add(Scene *scene, const Universe *universe, const Palette *palette);

// The HUD's `challenge`.
void challenge_view_describe(const Game *game, Json *json);
