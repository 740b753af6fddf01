#include "input/clock.h"

#include "base/maths.h"

constexpr double MAX_TICKS_A_FRAME = 4;
constexpr double MOST_OWED_TICKS = 6;
constexpr double BUDGET_MS = 20; // for a frame's ticks
constexpr double MEMORY = 0.9;

// Frame times such as 1000 / 60 do not sum exactly, and must not come up one tick short.
constexpr double ROUNDING_TICKS = 1e-6;

static double ticks_in(double ms) { return ms * TICKS_PER_SECOND / 1000; }

static int pay(Clock *clock, double most_ticks) {
    double ticks = fmin(floor(clock->owed_ticks + ROUNDING_TICKS), most_ticks);
    clock->owed_ticks -= ticks;
    return (int)ticks;
}

int clock_advance(Clock *clock, double ms) {
    if (clock->paused) return 0;
    clock->owed_ticks += fmin(ticks_in(ms), MAX_TICKS_A_FRAME) * clock->speed;
    return pay(clock, MAX_TICKS_A_FRAME * clock->speed);
}

int clock_pace(Clock *clock, double ms, double spent_ms) {
    if (clock->paused) return 0;
    clock->recent_ms = MEMORY * clock->recent_ms + spent_ms;
    double most = MAX_TICKS_A_FRAME * clock->speed;
    double affordable =
        clock->recent_ms > 0 ? round(BUDGET_MS * clock->recent_ticks / clock->recent_ms) : most;
    clock->owed_ticks += ticks_in(ms) * clock->speed;
    int ticks = pay(clock, fmax(fmin(affordable, most), 1));
    clock->owed_ticks = fmin(clock->owed_ticks, MOST_OWED_TICKS * clock->speed);
    clock->recent_ticks = MEMORY * clock->recent_ticks + ticks;
    return ticks;
}

float clock_share(const Clock *clock) { return clamp((float)clock->owed_ticks, 0, 1); }
