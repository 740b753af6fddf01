// Finds where the open universe's factory is stuck, and says why.
#pragma once

#include "game/game.h"

typedef struct {
    Vec2 position;
    const char *cause; // one word for scripts: hungry, crowded, wrong-kind, empty, dead-end, mixing or limit
    const char *text;
} Stall;

constexpr int STALLS_MOST = 48;

// Writes up to STALLS_MOST, and returns how many.
[[nodiscard]] int stalls_find(const Game *game, Stall *stalls);
