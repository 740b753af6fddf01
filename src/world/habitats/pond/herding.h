// The hand as a shepherd. Cells that it passes chase it, however fast it goes, and make for the place where
// it let go. For a while afterwards they keep to the nearest bloom.
#pragma once

#include "world/core/universe.h"

// A PondCell's `herded` counts down, once a round of flocking, through both of these.
constexpr u8 HERDED_CHASE_ROUNDS = 22;
constexpr u8 HERDED_STAY_ROUNDS = 66;

// Calls the cells that are near the hand.
void herding_step(Universe *universe, Tick tick);

// Once a round, for a stray: whether it is chasing the hand, and if so the velocity that it wants.
bool herding_chase(Universe *universe, int body, Vec2 *velocity);

// The same, for a hand that is held in the nucleus: those that heed it lose their fear, and swim in.
bool herding_harvest(const Universe *universe, int body, Vec2 *velocity);
