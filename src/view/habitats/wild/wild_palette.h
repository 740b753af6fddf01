// The colours of generated universes.
#pragma once

#include "view/universe/palette.h"

[[nodiscard]] Palette wild_palette(u64 key);
