// Finds the ring in a stroke. A hand that draws one stops short of its start, runs past it, or comes from
// somewhere else and goes on.
#pragma once

#include "world/lanes/path.h"

// Whether a closed line is long and open enough to be a loop, and not a kink or a hairpin.
[[nodiscard]] bool ring_is_roomy(const Vec2 *points, int count);

// The points that make the ring; none if there is no ring. `touch` is how near two passes must come. Unless
// it `may_stop_short`, the same holds for the stroke's ends.
[[nodiscard]] Span ring_find(const Path *stroke, float touch, bool may_stop_short);
