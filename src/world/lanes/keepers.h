// All that the lanes ask about organisms: a junction may have a keeper, and a mould has an intake.
#pragma once

#include "world/lanes/factory.h"

// Notes which organism is at work at each junction: one that sorts at a fork, or bridges a crossing.
void keepers_find(Factory *factory);

// Whether the keeper of this fork picks a rider out, and sends it down the branch.
[[nodiscard]] bool keepers_pick_out(Factory *factory, const Junction *fork, const Cell *cell);

// Whether a mould that still takes cells has its intake within `margin` of `point`, and if so the nearest.
[[nodiscard]] bool keepers_intake_near(const Factory *factory, Vec2 point, float margin, Disc *intake);
