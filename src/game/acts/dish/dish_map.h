// The Dish's four districts, which the seed shuffles round the nucleus.
#pragma once

#include "world/core/map.h"

constexpr int DISH_CLEFT_SPRING = 2; // among its springs

extern const Map DISH_MAP;
