// The habitat of the Drop and the Dish: the core rules, and nothing else.
#pragma once

#include "world/core/universe.h"

extern const Habitat DROP_HABITAT, DISH_HABITAT;
