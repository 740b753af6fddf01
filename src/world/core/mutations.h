// The rules that only genes switch on. With the base traits, none of these changes anything.
#pragma once

#include "world/core/universe.h"

// Whether a ripe Stem may divide in this tick.
static inline bool mutations_allow_division(const Universe *universe, Tick tick) {
    u32 beat = (u32)tick.traits->of[TRAIT_BEAT_TICKS];
    return beat == 0 || universe->ticks % beat == 0;
}

// Follows each division that a Stem grew to by itself.
void mutations_after_division(Universe *universe, int mother, int daughter, Tick tick);

// Once a tick: what strays, the hand and the founder do.
void mutations_step(Universe *universe, Tick tick);
