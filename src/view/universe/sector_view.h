// Draws the wild microbes of a universe, and the endless water around it.
#pragma once

#include "view/universe/palette.h"
#include "world/cosmos/place.h"

// Adds them to the open layer, `share` of the way through the last tick. Sectors fade as the view widens
// and then are left out, so the cost has a bound.
void sector_view_add(Scene *scene, const Place *place, const Universe *universe, const Palette *palette,
                     float share);
