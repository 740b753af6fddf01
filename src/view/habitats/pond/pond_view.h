// Draws what only the Pond has: blooms and their rounds, grazers, the callers' beams, and the plankton
// behind.
#pragma once

#include "view/habitats/habitat_view.h"
#include "view/presenter.h"

extern const HabitatView POND_VIEW;
extern const Presenter POND_PRESENTER; // the plankton, which fade in while a pond is open
