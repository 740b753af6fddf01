// What was built in a universe of format 1. Its undo history is left behind.
#pragma once

#include "world/lanes/factory.h"

void old_factory(Archive *old, Factory *factory);

// A count, and that many points.
void old_points(Archive *old, Path *path);
