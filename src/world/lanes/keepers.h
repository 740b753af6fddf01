// All that the lanes ask about organisms: a junction may have a keeper, a mould has an intake, a ferry a
// quay, and a nurse buds.
#pragma once

#include "world/core/universe.h"

// Whether the keeper of this fork picks a rider out, and sends it down the branch.
[[nodiscard]] bool keepers_pick_out(Universe *universe, const Junction *fork, const Cell *cell);

// Whether a keeper sees a rider over this crossing, so that it stays on its own lane.
[[nodiscard]] bool keepers_see_across(Universe *universe, const Junction *crossing);

// Whether a bridge is at work on this crossing. Unlike `keeper`, it holds between ticks too.
[[nodiscard]] bool keepers_have_bridged(const Universe *universe, const Junction *crossing);

// Whether a ferry calls for cells at this place.
[[nodiscard]] bool keepers_load_at(const Universe *universe, Vec2 point);

// Whether a nurse buds beside this place.
[[nodiscard]] bool keepers_nurse_at(const Universe *universe, Vec2 point);

// Whether a mould that still takes cells has its intake within `margin` of `point`, and if so the nearest.
[[nodiscard]] bool keepers_intake_near(const Universe *universe, Vec2 point, float margin, Disc *intake);
