// What a body in the aquarium earns and spends, and where it wants to be. All of it follows from its organs:
// nothing else is inherited, and nothing scores it. Energy is counted in cells' worth.
#pragma once

#include "world/habitats/aquarium/aquarium_state.h"

constexpr u32 LIVING_TURN_TICKS = 6;

// A part of the organisms feed, bite, pay their upkeep and choose their way. Run it every LIVING_TURN_TICKS.
void living_take_turns(Universe *universe, Tick tick);

// The course that it chose at its last turn.
[[nodiscard]] Course living_course(Shift *shift);

[[nodiscard]] const char *living_doing(const Organism *organism);

// What a bud of that plan takes from its parent, and the part of that which it starts life with.
[[nodiscard]] float living_bud_cost(const Plan *plan);
[[nodiscard]] float living_birthright(const Plan *plan);
