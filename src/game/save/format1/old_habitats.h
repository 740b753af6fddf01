// What each habitat of format 1 kept of its own.
#pragma once

#include "world/core/universe.h"

void old_habitat(Archive *old, Universe *universe);
