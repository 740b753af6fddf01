// A design's shape, small enough for an icon.
#pragma once

#include "base/arena.h"
#include "world/organisms/design/plan.h"

// SVG path data on a grid of 24 by 24: level strokes, which a round pen runs together.
[[nodiscard]] const char *silhouette_path(Arena *scratch, const Plan *plan);
