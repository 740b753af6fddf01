// A challenge's targets in the water, and its card in the HUD.
#pragma once

#include "view/habitats/habitat_view.h"

// The HUD's `challenge`.
void challenge_view_describe(const Game *game, Json *json);
