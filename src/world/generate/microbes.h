// The wild microbes of a universe: those of the endless sectors around it, and its few residents. They are
// not bodies. Each is a pure function of the universe and the time, and holds a universe as a cell does.
#pragma once

#include "world/core/universe.h"
#include "world/generate/things.h"

// Ids above this are microbes'. All are below 2^53, so a double holds them exactly.
constexpr u64 MICROBE_LEAST_ID = (u64)1 << 32;
constexpr int MICROBES_MAX_RESIDENTS = 8; // they take the lowest ids

extern const char *const CHALLENGE_KEYS[CHALLENGE_KIND_COUNT]; // nullptr for none

static inline bool id_is_microbe(u64 id) { return id >= MICROBE_LEAST_ID; }

// The universe's own time, `share` of the way through its last tick. It stands still while it is closed.
static inline double microbes_time(const Universe *universe, float share) {
    return ((double)universe->ticks + (double)share) / TICKS_PER_SECOND;
}

// Finds a microbe by its id. False if the universe has no such microbe.
[[nodiscard]] bool microbes_find(const Universe *universe, u64 id, double seconds, Microbe *found);

// Writes up to `most` microbes that touch the disc, and returns how many. However wide the disc, only a
// bounded number of sectors around its middle are searched.
[[nodiscard]] int microbes_near(const Universe *universe, Look disc, double seconds, Microbe *found,
                                int most);

// The same for its residents alone, wherever they are: those that live inside a generated universe, or
// close around any other.
[[nodiscard]] int microbes_resident(const Universe *universe, double seconds, Microbe *found, int most);
