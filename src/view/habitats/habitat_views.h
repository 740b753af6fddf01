// The table of habitats' looks.
#pragma once

#include "view/habitats/habitat_view.h"

[[nodiscard]] const HabitatView *habitat_view_of(const Universe *universe);
[[nodiscard]] Palette palette_of(const Universe *universe, bool colour_blind);
