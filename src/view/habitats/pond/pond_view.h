// Draws what only the Pond has: blooms and their rounds, grazers, the Beacons' beams, and the plankton
// behind.
#pragma once

#include "view/habitats/habitat_view.h"
#include "view/view.h"

// The plankton fade in while a pond is open.
void pond_view_advance(View *view, const Game *game, float seconds);
void pond_view_describe_plankton(View *view);

// For the open layer: what lures and parts the plankton.
void pond_view_add_overlays(View *view, const Game *game);
