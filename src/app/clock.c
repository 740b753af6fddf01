#include "app/clock.h"

#include <math.h>

constexpr double MAX_TICKS_A_FRAME = 4;

// Frame times such as 1000 / 60 do not sum exactly, and must not come up one tick short.
constexpr double ROUNDING_TICKS = 1e-6;

int clock_advance(Clock *clock, double ms) {
    if (clock->paused) return 0;
    clock->owed_ticks += fmin(ms * TICKS_PER_SECOND / 1000, MAX_TICKS_A_FRAME) * clock->speed;
    double ticks = floor(clock->owed_ticks + ROUNDING_TICKS);
    clock->owed_ticks -= ticks;
    return (int)ticks;
}
