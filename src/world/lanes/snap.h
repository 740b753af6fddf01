// Where the end of a stroke was meant to be. Each function moves the last point of an open path there, if it
// nearly is, and returns whether it did. For the first point, reverse the path.
#pragma once

#include "world/lanes/draft.h"

constexpr float SNAP_MARGIN = 4; // beyond a lane's bank

bool snap_to_nucleus(const Universe *universe, Path *path);
bool snap_to_mould(const Universe *universe, Path *path);
bool snap_to_spring(const Terrain *terrain, Path *path);

// To one of those `lanes` of the draft, which it stops short of, runs along or has just crossed. `own` is the
// lane that the path is a copy of, or nullptr.
bool snap_to_lane(const Universe *universe, const Draft *draft, Span lanes, const Path *own, Path *path);

// To the loose end of a lane that the rest of the stroke only draws over again.
bool snap_to_retraced_tip(const Universe *universe, const Draft *draft, Path *path);

// Whether this end of one of the draft's lanes touches nothing.
[[nodiscard]] bool snap_is_loose(const Universe *universe, const Draft *draft, const Path *lane, Vec2 end);
