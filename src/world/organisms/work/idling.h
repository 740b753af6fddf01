// What a body does while it has nowhere to be.
#pragma once

#include "world/organisms/shift.h"

// A lazy round of its home.
[[nodiscard]] Course idling_round(const Shift *shift);

// The same, for one that has no work.
[[nodiscard]] Course idling_course(const Shift *shift);
