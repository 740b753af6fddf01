// The sandbox's look under the bonnet: the spatial hash's buckets, and which regions run at full rate.
#pragma once

#include "view/view.h"

// Adds two layers: the buckets and the regions' borders over the water, and a map of the regions. All that is
// on screen is awake, so the throttling shows only on the map.
void hash_overlay_compose(Arena *scratch, View *view, const Universe *universe);
