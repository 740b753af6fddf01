// How the Pond's cells steer: by separation, alignment and cohesion among their neighbours, and by whatever
// draws or frightens them. Each looks around only once a round, and swims on that thrust until the next.
#pragma once

#include "world/core/universe.h"

constexpr u32 FLOCKING_ROUND_TICKS = 20;
constexpr u8 FRY_ROUNDS = 24; // for which a newborn follows scent

// How much each of the three rules weighs against keeping one's course.
typedef struct {
    float separation, alignment, cohesion;
} Instincts;

// The turn that its neighbours ask of a cell.
[[nodiscard]] Vec2 flocking_heed_neighbours(const Physics *physics, int body, Instincts instincts);

void flocking_step(Universe *universe);
