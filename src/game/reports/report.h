// What can be read off the open universe, by a player or a script. Each habitat that has anything to tell has
// a Report, which its act names.
#pragma once

#include "game/game.h"

// Where a factory is stuck, and why.
typedef struct {
    Vec2 position;
    const char *cause; // one word, for scripts
    const char *text;  // nullptr for one that needs no warning
} Stall;

constexpr int STALLS_MOST = 48;

struct Report {
    int (*find_stalls)(const Game *game, Stall *stalls);
    void (*survey)(const Game *game, Json *json); // optional: adds its own fields to the open object
};

// Writes up to STALLS_MOST, and returns how many.
[[nodiscard]] int report_stalls(const Game *game, Stall *stalls);

void report_survey(const Game *game, Json *json);
