// The `swarm` scene: the plankton alone.
#pragma once

#include "lab/stage.h"

extern const Stage SWARM_STAGE;
