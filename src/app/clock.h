// Turns frames of any length into fixed ticks.
#pragma once

#include "base/types.h"

typedef struct {
    double owed_ticks; // the fraction of a tick that has passed since the last one
    int speed;         // 1, or 2 for double speed
    bool paused;
} Clock;

// How many ticks a frame of `ms` should run. A slow frame gets a capped number, so the game slows down
// instead of spiralling, and a long absence brings no burst.
[[nodiscard]] int clock_advance(Clock *clock, double ms);
