// The `aquarium` scene.
#pragma once

#include "lab/stage.h"

extern const Stage AQUARIUM_STAGE;
