// Turns a rough stroke into the current that the player meant: smooth, clear of rock, closed if it nearly
// closes, and with its ends snapped to what they nearly touch.
#pragma once

#include "world/core/universe.h"

constexpr int STROKE_MAX_POINTS = 2048;

// `path` is filled in even for a refusal, with 0 points if there is nothing to show, so that a preview can
// show what is wrong.
[[nodiscard]] Refusal stroke_shape(const Universe *universe, const Vec2 *points, int count, Path *path);
