// A body's room: finding clear water for it, and keeping others out of it.
#pragma once

#include "world/organisms/shift.h"

// A place near its home that is clear of currents, rock, features and other organisms' homes.
[[nodiscard]] Vec2 room_find_clearing(const Shift *shift);

// Moves its home once a current has been drawn through it.
void room_keep_clear(const Shift *shift);

// The nearest place to `place` where all of it is inside the wall.
[[nodiscard]] Vec2 room_confine(const Universe *universe, const Plan *plan, Vec2 place);

// For a lifted body: sets it down if none of it is over rock, or else returns a drift toward open water.
[[nodiscard]] Vec2 room_set_down(Shift *shift);

// Pushes out the strays that have got inside it, and parts it from any body that it overlaps.
void room_clear_out(Shift *shift);

// A body that a crowd of strays holds back rides up over them, and one that `barges` over other bodies too.
void room_plough(Shift *shift, const Course *course);
