// The cells that stay put. They divide where there is supply and room, and then take on the kind and colour
// of their place. Only the edge of the tissue grows, so the rest stays calm and cheap to simulate.
#pragma once

#include "world/habitats/body/plots.h"

// Sets each plot's `cells` and `room`.
void tissue_count(Universe *universe);

// Tends the cells whose turn of the round it is.
void tissue_tend(Universe *universe, Tick tick);

// Feeds the tissue under the hand, whether or not a vessel reaches it.
void tissue_heal(Universe *universe, Tick tick);
