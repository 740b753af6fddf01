// The Pond's habitat. Cells flock, and their food drifts. A cell born at a bloom is fry for a few seconds,
// and only fry follow the scent of a trail: so trails take the increase, and never the flock itself.
#pragma once

#include "world/habitats/pond/blooms.h"
#include "world/habitats/pond/grazers.h"
#include "world/habitats/pond/rival.h"
#include "world/habitats/pond/scent.h"

extern const Habitat POND_HABITAT;

// Whether the flock is still well short of the limit, and so has to be left to grow.
[[nodiscard]] bool pond_flock_is_thin(const Universe *universe);
