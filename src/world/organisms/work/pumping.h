// What a body's pumps and belly can move, whatever it is that they pump.
#pragma once

#include "world/organisms/shift.h"

// Sets its `power`, and returns a course that keeps it at `place`, throbbing.
[[nodiscard]] Course pumping_beat(const Shift *shift, Vec2 place);

[[nodiscard]] const char *pumping_lacks(const Plan *plan);

enum { PUMPING_FEW_PUMPS, PUMPING_SMALL_BELLY, PUMPING_AT_LIMIT };

#define PUMPING_HINDRANCES                                                                  \
    {[PUMPING_FEW_PUMPS] = "More pumps round its belly, or veins beside them, would help.", \
     [PUMPING_SMALL_BELLY] = "Each beat empties it: a larger belly would help.",            \
     [PUMPING_AT_LIMIT] = "No more can be pumped here."}
