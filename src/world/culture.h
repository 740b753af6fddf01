// The habitat of the Drop and the Dish: the core rules, and nothing else.
#pragma once

#include "world/universe.h"

extern const Habitat CULTURE_HABITAT;
