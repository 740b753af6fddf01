// The lab's scenes that the solver is measured on.
#pragma once

#include "lab/stage.h"

extern const Stage COLONY_STAGE, CRUSH_STAGE, BLOOM_STAGE, SHOAL_STAGE;
