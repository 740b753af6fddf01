// Keeping a junction: the body lies on it, and riding.c spends its credit on the cells that pass.
#pragma once

#include "world/organisms/shift.h"

// The junction nearest its home that `suits` it, and that no elder with its job is making for; or nullptr.
[[nodiscard]] Junction *keeping_choose(const Shift *shift, bool (*suits)(const Shift *, const Junction *));

// Swims there, and once there keeps it at `per_second` cells.
[[nodiscard]] Course keeping_attend(const Shift *shift, Junction *junction, Vec2 facing, float per_second);

// Whether cells come faster than it can handle them.
static inline bool keeping_is_swamped(const Shift *shift) { return shift->self->labour.credit < 1.5f; }
