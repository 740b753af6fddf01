// The names that the player has given: in the water, and as a list.
#pragma once

#include "view/view.h"

// Those of the open universe.
void name_tags_pin(Sheet *sheet, const View *view, const Game *game);

// Writes `names`, from every universe, into the open object.
void name_tags_describe(const Game *game, Json *json);
