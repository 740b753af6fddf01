// Cells on currents: being caught, carried, switched at junctions and let go.
#pragma once

#include "world/core/universe.h"

constexpr float RIDING_RATE_SECONDS = 4; // over which a current's rate is smoothed

void riding_step(Universe *universe, Tick tick);

// Puts a free cell on a segment of a current.
void riding_board(Universe *universe, int body, int index, int segment);

// Puts a cell back on the current with that serial, or else on any other, if it still lies on one.
void riding_board_again(Universe *universe, int body, u32 serial);

// Moves a rider on to the next segment once it has passed the end of its own, and through any junction there.
void riding_advance(Universe *universe, int body);

// Makes a rider a stray, which no current takes for `wait_ticks`.
void riding_leave(Universe *universe, int body, u8 wait_ticks);

// How many cells a loop keeps to go on breeding. Only what it carries beyond that overflows.
[[nodiscard]] int riding_stock(const Factory *factory, const Current *current);

// Whether a branch or a mould may take a rider off this current now.
[[nodiscard]] bool riding_can_spare(const Factory *factory, const Current *current, const Cell *cell);

// Whether an open lane ends in the nucleus, another current or a mould that is still filling.
[[nodiscard]] bool riding_leads_somewhere(const Universe *universe, const Current *lane);

// A current's speed, which the Muscles on it raise.
[[nodiscard]] float riding_speed(const Factory *factory, const Current *current, const Traits *traits);
