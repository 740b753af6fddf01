// What the run card shows: the first cell, each factory as the player left it, the line of their
// creatures, and the run's numbers.
#pragma once

#include "game/game.h"

// Writes a RunCard of web/hud-model.js into the open object. Before the end, it is the run so far.
void run_card_describe(const Game *game, Json *json);
