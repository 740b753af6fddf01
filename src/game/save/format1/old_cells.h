// The water, the bodies and the cells of a universe of format 1.
#pragma once

#include "world/core/universe.h"

// The universe has its habitat already.
void old_cells(Archive *old, Universe *universe);
