// Draws all of the Body but its cells: the egg, the outline, the organs, the vessels and the Hearts.
#pragma once

#include "view/habitats/habitat_view.h"
#include "view/presenter.h"

extern const HabitatView BODY_VIEW;
extern const Presenter BODY_PRESENTER; // its pulse, and the choice of its animal
