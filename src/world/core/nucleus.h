// Cells that reach the nucleus are spent, and counted in the factory's tally.
#pragma once

#include "world/core/universe.h"

// It removes cells, so run it after the other rules.
void nucleus_step(Universe *universe, Tick tick);

// Cells of that kind that currents and ferries have lately delivered a second.
[[nodiscard]] float nucleus_rate(const Universe *universe, Kind kind);

// The part of all those that ferries delivered.
[[nodiscard]] float nucleus_ferried_rate(const Universe *universe);

// As nucleus_rate for all kinds together, with or without those that the hand brought.
[[nodiscard]] float nucleus_total_rate(const Universe *universe, bool by_hand_too);

// As nucleus_rate, but no more than the universe is making: a hoard that is let go is no rate. KIND_COUNT
// stands for all kinds together.
[[nodiscard]] float nucleus_sustained_rate(const Universe *universe, const Traits *traits, Kind kind);

// Every cell that it has ever taken. It wraps, so use differences.
[[nodiscard]] u32 nucleus_delivered(const Universe *universe);

// First-scale cells a second, by currents and the hand together, for as long as the universe runs.
static inline double nucleus_income(const Universe *universe) {
    return fmin((double)nucleus_total_rate(universe, true) * universe->worth, WORTH_LIMIT);
}
