// What biomass buys in the Dish.
#pragma once

#include "game/progress/act.h"

extern const Evolutions DISH_EVOLUTIONS;
