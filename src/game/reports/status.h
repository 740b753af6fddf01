// The harness's status(): what a script may know of the game.
#pragma once

#include "game/game.h"

// Writes its fields into the open object.
void status_describe(const Game *game, Json *json);

// Writes `act` and `finished`. A lab scene is free play.
void status_describe_act(const Game *game, Json *json);

// Writes a goal's words and progress, which the HUD shows too.
void status_describe_goal(const Game *game, const Goal *goal, Progress progress, Json *json);
