// A factory as bytes.
#pragma once

#include "world/core/universe.h"

void factory_archive(Factory *factory, Archive *archive);

// Whether each rider among the cells is on a segment that exists.
[[nodiscard]] bool factory_riders_are_sound(const Universe *universe);
