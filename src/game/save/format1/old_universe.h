// A universe of format 1.
#pragma once

#include "world/core/universe.h"

// A closed universe that today's reader has passed; nullptr after a fault.
[[nodiscard]] Universe *old_universe(Archive *old);

[[nodiscard]] Look old_look(Archive *old);
