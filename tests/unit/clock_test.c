#include "test.h"

#include "input/clock.h"

constexpr double SMOOTH_MS = 1000.0 / 60;

// Each frame lasts as long as its ticks and its drawing take.
static int settled_ticks(double tick_ms, double draw_ms) {
    Clock clock = {.speed = 1};
    int ticks = 1;
    for (int frame = 0; frame < 100; frame++)
        ticks = clock_pace(&clock, ticks * tick_ms + draw_ms, ticks * tick_ms);
    return ticks;
}

TEST(dear_ticks_give_slow_motion_and_cheap_ones_catch_up) {
    CHECK(settled_ticks(26, 10) == 1);
    CHECK(settled_ticks(1, 50) >= 3);
}

TEST(time_that_late_frames_lose_is_made_up_but_never_more_than_a_moment_of_it) {
    constexpr double TICK_MS = 12;
    Clock clock = {.speed = 1};
    int ticks = 0, sum = 0;
    for (int frame = 0; frame < 300; frame++)
        sum += ticks = clock_pace(&clock, (frame % 3 ? 1 : 2) * SMOOTH_MS, ticks * TICK_MS);
    CHECK(sum == 400);
    ticks = clock_pace(&clock, 5000, ticks * TICK_MS);
    CHECK(ticks == 2);
    sum = 0;
    for (int frame = 0; frame < 60; frame++) sum += ticks = clock_pace(&clock, SMOOTH_MS, ticks * TICK_MS);
    CHECK(sum == 66);
}

TEST(a_scripted_frame_runs_at_most_four_ticks_whatever_is_owed) {
    Clock clock = {.speed = 1};
    CHECK(clock_pace(&clock, 5000, 0) == 4);
    CHECK(clock_advance(&clock, 5000) == 4);
}
