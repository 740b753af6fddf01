// The cells in the vessels. They bud from the tissue on the banks, and each has an errand: Stems settle bare
// stretches, Shells line walls, and the rest go to the nucleus. They are
// ghosts to the physics, so they never disturb the tissue that they pass.
#pragma once

#include "world/habitats/body/plots.h"

// Every BODY_FLOW_TICKS.
void blood_step(Universe *universe, Tick tick);
