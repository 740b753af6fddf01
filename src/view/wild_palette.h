// The colours of generated universes.
#pragma once

#include "view/palette.h"

[[nodiscard]] Palette wild_palette(u64 key);
