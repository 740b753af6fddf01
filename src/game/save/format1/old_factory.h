// What was built in a universe of format 1. Its undo history is left behind.
#pragma once

#include "world/core/universe.h"

void old_factory(Archive *old, Universe *universe);

// A count, and that many points.
void old_points(Archive *old, Path *path);
