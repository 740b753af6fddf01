// What a player can see of the open universe, for scripts: its terrain, what is built, and what is stuck.
#pragma once

#include "game/game.h"

// Writes its fields into the open object.
void survey_describe(const Game *game, Json *json);
