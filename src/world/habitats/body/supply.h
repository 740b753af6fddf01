// How far food seeps from the vessels, and how much of the creature has grown.
#pragma once

#include "world/habitats/body/plots.h"

// Sets each plot's supply, and carries the pulse out with it.
void supply_spread(Universe *universe, const Traits *traits);

// Sets the Body's `parts` and `filled`.
void supply_review(Body *body);
