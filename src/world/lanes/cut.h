// Takes out the stretches of current that an eraser was dragged along or across, and weaves what is left.
#pragma once

#include "world/lanes/draft.h"

// How near the centre line of a current an eraser must come.
static inline float cut_reach(const Factory *factory) { return factory->half_width + 1; }

// The draft must be as draft_begin made it.
[[nodiscard]] Refusal cut_along(Arena scratch, const Universe *universe, const Vec2 *points, int count,
                                Draft *draft);
