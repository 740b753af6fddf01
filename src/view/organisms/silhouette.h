// A design's shape, small enough for an icon.
#pragma once

#include "world/organisms/design/plan.h"

constexpr int SILHOUETTE_BYTES = 2700;

// A toolbar asks for the same ones in every frame, so each is kept. It starts zeroed.
typedef struct {
    u64 digest; // of the plan that it shows
    char path[SILHOUETTE_BYTES];
} Silhouette;

// SVG path data on a grid of 24 by 24: level strokes, which a round pen runs together.
[[nodiscard]] const char *silhouette_path(Silhouette *kept, const Plan *plan);
