// A mote of food that drifts across the outermost water now and then. Only the hand can catch it.
#pragma once

#include "game/progress/act.h"

typedef struct {
    int ticks_until; // the next one sets out
    int ticks_left;  // for the one that is adrift; 0 if there is none
    Vec2 position, velocity;
    u32 released, caught;
    double last_prize;
} Windfall;

void windfall_step(Game *game);

// Where it can be caught; radius 0 if none is adrift in the open universe.
[[nodiscard]] Disc windfall_disc(const Game *game);

void windfall_archive(Windfall *windfall, Archive *archive);
