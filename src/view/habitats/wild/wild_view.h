// How generated universes look.
#pragma once

#include "view/habitats/habitat_view.h"

extern const HabitatView WILD_VIEW;
