// A job's trial: a small water with three times the ordinary amount of that work in it. The body does the job
// by the game's own rules. A trial only sets the scene, and keeps it supplied.
#pragma once

#include "world/core/universe.h"

constexpr float TRIAL_PLENTY = 3; // times the ordinary work

typedef struct {
    const Habitat *habitat;
    float ordinary; // the score of a body that just does an ordinary job
    float wall;     // its radius, for a small body
    Vec2 start;     // likewise
    // All but the first are optional. `scale` is 1, or more for a body that would be cramped.
    void (*set_up)(Universe *universe, Organism *body, float scale);
    void (*tend)(Universe *universe, float scale, Random *random); // before each tick
    void (*adjust)(Traits *traits);
    float (*underway)(const Organism *body); // work that is begun when time runs out, which counts in part
} Trial;

// For the trials themselves.

// How many of `per_second` things fall due in this tick.
static inline int trial_due(const Universe *universe, float per_second) {
    double each_tick = (double)(per_second * TICK_SECONDS);
    return (int)((universe->ticks + 1) * each_tick) - (int)(universe->ticks * each_tick);
}

[[nodiscard]] int trial_count_strays(const Universe *universe);

// Adds up to `count` strays, as far as there is room.
void trial_scatter(Universe *universe, Disc patch, int count, Kind kind, Random *random);

// Takes away the eldest stray, if there are more than `most`, and keeps the rest awake.
void trial_thin_strays(Universe *universe, int most);

// Adds a straight current, and returns its index.
int trial_lay_lane(Universe *universe, Vec2 from, Vec2 to);

// Puts that many cells a second on the start of a current.
void trial_feed_lane(Universe *universe, int lane, Kind kind, float per_second);
