// The course that a racer swims.
#pragma once

#include "world/organisms/organism.h"

constexpr int RACE_BUOYS = 5;
constexpr float RACE_RADIUS = 52; // that holds them, before the scale

// A large body gets a larger course.
[[nodiscard]] float race_scale(const Plan *plan);
[[nodiscard]] Vec2 race_buoy(const Organism *racer, int buoy);
