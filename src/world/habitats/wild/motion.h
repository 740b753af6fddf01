// How a structure moves: each cell swims after its place, and the places turn, sway, pulse and wheel.
#pragma once

#include "world/core/universe.h"
#include "world/habitats/wild/wild_state.h"

void motion_step(Universe *universe);

// Where the cell with this index among the homes belongs now.
[[nodiscard]] Vec2 motion_place(const Wild *wild, int home, double seconds);

// Where a gap in the structure has got to, if the whole of it turns.
[[nodiscard]] Vec2 motion_carry(const Wild *wild, Vec2 gap, double seconds);
