// Cells that reach the nucleus are spent, and counted in the factory's tally.
#pragma once

#include "world/core/universe.h"

// It removes cells, so run it after the other rules.
void nucleus_step(Universe *universe, Tick tick);

// Cells of that kind that currents delivered a second, over the last TALLY_SECONDS whole seconds.
[[nodiscard]] float nucleus_rate(const Universe *universe, Kind kind);

// The same for all kinds together, with or without those that the hand brought.
[[nodiscard]] float nucleus_total_rate(const Universe *universe, bool by_hand_too);

// Every cell that it has ever taken. It wraps, so use differences.
[[nodiscard]] u32 nucleus_delivered(const Universe *universe);

// First-scale cells a second, by currents and the hand together, for as long as the universe runs.
static inline double nucleus_income(const Universe *universe) {
    return fmin((double)nucleus_total_rate(universe, true) * universe->worth, WORTH_LIMIT);
}
