// The words beneath organisms: what a mould lacks, how well a body works, and what holds it back.
#pragma once

#include "game/state.h"
#include "view/hud/sheet.h"

void organism_labels_pin(Sheet *sheet, const Game *game);
