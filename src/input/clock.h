// Turns frames of any length into fixed ticks. It alone keeps the time that is owed to the game.
#pragma once

#include "base/types.h"

typedef struct {
    double owed_ticks; // under 1, unless late frames have left a debt
    int speed;         // 1 for real time
    bool paused;
    double recent_ticks, recent_ms; // fading sums, whose ratio is what a tick costs
} Clock;

// How many ticks a frame of `ms` should run. A slow frame gets a capped number, so the game slows down
// instead of spiralling, and a long absence brings no burst.
[[nodiscard]] int clock_advance(Clock *clock, double ms);

// The same in real time, where the last frame's ticks took `spent_ms`. When ticks are dear, catching up makes
// each frame slower and so the next one longer, and slow motion at a steady frame rate plays better. A little
// time is still owed, for frames with room to make up a late one.
[[nodiscard]] int clock_pace(Clock *clock, double ms, double spent_ms);

// How much of a tick has passed since the last one, from 0 to 1.
[[nodiscard]] float clock_share(const Clock *clock);
