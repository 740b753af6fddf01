// What has caught light from the heartbeat, in the factory that it is in. Light runs both ways along a
// current from where the heartbeat passed, and on into every current and organism that it meets.
#pragma once

#include "game/game.h"

typedef struct {
    u32 serial;   // the current's; 0 while it is dark
    int origin;   // the point at which it caught
    float travel; // in units from there
} Fuse;

// A zeroed Fuses catches up by itself, from the line that the heartbeat has left.
typedef struct {
    u64 universe; // its key
    Fuse currents[FACTORY_MAX_CURRENTS];
    float organisms[FAUNA_MOST_PLANTED]; // seconds since each caught; 0 while it is dark
} Fuses;

constexpr float FUSE_SPEED = 0.75f; // of the factory's radius, a second

void fuses_advance(Fuses *fuses, const Game *game, float seconds);

// How far light has gone past a point of a current; negative if it has not come yet.
[[nodiscard]] float fuses_past(const Fuse *fuse, const Current *current, int point);
