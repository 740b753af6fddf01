#pragma once

#include "view/habitats/habitat_view.h"

extern const HabitatView AQUARIUM_VIEW;
