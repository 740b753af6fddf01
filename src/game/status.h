// The harness's status(): what a script may know of the game.
#pragma once

#include "game/game.h"

// Writes its fields into the open object.
void status_describe(const Game *game, Json *json);
