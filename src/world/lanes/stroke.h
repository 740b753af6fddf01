// Turns a rough stroke into the currents that the player meant: smooth, clear of rock, closed where it nearly
// closes, with its ends snapped to what they nearly touch, and woven into the lanes that are there.
#pragma once

#include "world/lanes/draft.h"

constexpr int STROKE_MAX_POINTS = 2048;

// Adds the stroke to the draft. It does so even for a refusal if there is anything to show, so that a preview
// can show what is wrong.
[[nodiscard]] Refusal stroke_draw(Arena scratch, const Universe *universe, const Vec2 *points, int count,
                                  Draft *draft);
