// The bench and its tank alone.
#pragma once

#include "lab/stage.h"

extern const Stage TANK_STAGE;
