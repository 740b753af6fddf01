// How the Return looks: each factory lies in dusk, and the heartbeat's light is drawn over it.
#pragma once

#include "view/return/fuses.h"
#include "view/view.h"

// The beat's strength now, from 0 to 1.
[[nodiscard]] float heartbeat_view_pulse(const View *view, const Game *game);

// Adds a layer over the one just ended, if that shows one of the story's factories during the Return.
void heartbeat_view_add(const Fuses *fuses, View *view, const Game *game, const Place *place);
