// The sandbox: free play with a slider for the count and a switch for each shader effect.
#pragma once

#include "lab/stage.h"

extern const Stage SANDBOX_STAGE;
