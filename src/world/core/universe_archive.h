// A universe as bytes.
#pragma once

#include "world/core/universe.h"

// Writes *place; or reads a new, closed one into it, which the caller frees even after a fault.
void universe_archive(Universe **place, Archive *archive);

// A closed twin.
[[nodiscard]] Universe *universe_copy(Universe *universe);
