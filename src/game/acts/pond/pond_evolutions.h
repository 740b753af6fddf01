// What biomass buys in the Pond.
#pragma once

#include "game/progress/act.h"

extern const Evolutions POND_EVOLUTIONS;
