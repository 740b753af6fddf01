// What the inspector says of a bloom, and of a pack of grazers.
#pragma once

#include "view/habitats/habitat_view.h"

[[nodiscard]] Dossier pond_dossier(const Game *game, int sight);
