// The `lava` scene: the metaballs alone.
#pragma once

#include "lab/stage.h"

extern const Stage LAVA_STAGE;
