// What biomass buys in the Drop.
#pragma once

#include "game/progress/act.h"

extern const Evolutions DROP_EVOLUTIONS;
