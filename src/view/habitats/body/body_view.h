// Draws all of the Body but its cells: the egg, the outline, the organs, the vessels and the Hearts.
#pragma once

#include "view/habitats/habitat_view.h"

// The strength of the pulse right now, from 0 to 1; 0 in any other universe.
[[nodiscard]] float body_view_heartbeat(const Universe *universe, CreatureMood mood);
