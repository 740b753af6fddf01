// A challenge's targets in the water, and its card in the HUD.
#pragma once

#include "view/habitats/habitat_view.h"
#include "view/presenter.h"

extern const HabitatView CHALLENGE_VIEW;
extern const Presenter CHALLENGE_PRESENTER; // the HUD's `challenge`
