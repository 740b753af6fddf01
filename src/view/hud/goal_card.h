// The goal in words, with its pointer and its button.
#pragma once

#include "view/view.h"

// The HUD's `goal`.
void goal_card_describe(const View *view, const Game *game, Json *json);
