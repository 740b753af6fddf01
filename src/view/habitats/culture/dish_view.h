// The Dish differs from plain water only in its colours.
#pragma once

#include "view/habitats/habitat_view.h"

extern const HabitatView DISH_VIEW;
