// What biomass buys in the Body.
#pragma once

#include "game/progress/act.h"

extern const Evolutions BODY_EVOLUTIONS;
