// How the heartbeat travels in each factory. It races through the Body's vessels, rides the Pond's flock, is
// handed from one organism to the next across the Dish, and circles the Drop's first loop.
//
// In each, leading it to `aim` again and again is enough, and a factory with nothing in it asks for nothing.
#pragma once

#include "game/acts/return/return_state.h"

// One tick of a leg.
typedef struct {
    Heartbeat *heartbeat;
    Leg *leg;
    Universe *universe;
    Stop next; // the first stop that it has yet to touch
    Tick tick;
} Stride;

typedef struct {
    const char *hint, *last_hint; // before the founder, and for the founder
    // Neither of these is asked about the founder.
    bool (*has)(const Universe *universe, Stop stop);
    Disc (*aim)(const Leg *leg, const Universe *universe, Stop stop);
    // Sets the leg's velocity, and adds to its `feat`.
    void (*step)(Stride *stride);
} Way;

extern const Way WAYS[HEARTBEAT_LEGS]; // by scale

// How near the heartbeat has to pass a thing to touch it.
static inline float heartbeat_reach(const Leg *leg) { return 0.07f * leg->span; }

// The oldest that are left, or nullptr.
[[nodiscard]] const Current *ways_oldest_current(const Factory *factory);
[[nodiscard]] const Organism *ways_oldest_organism(const Fauna *fauna);

// In the Dish: whether the heartbeat could be handed to that organism now.
[[nodiscard]] bool ways_can_catch(const Leg *leg, const Universe *universe, const Organism *organism);

// In the Drop: the oldest loop, or else the nucleus, and wide enough to be led round.
[[nodiscard]] Disc ways_first_ring(const Leg *leg, const Universe *drop);
