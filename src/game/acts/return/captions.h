// The few words under the Return and its finale. Every number in them is this run's own.
#pragma once

#include "game/acts/return/finale.h"

typedef struct {
    char title[NAME_CAPACITY + PLAN_NAME_CAPACITY], text[200 + PLAN_NAME_CAPACITY];
} Caption;

// Changes exactly when there is something else to say, and is 0 for nothing. The numbers go on changing, so
// write a caption once for each.
[[nodiscard]] int captions_moment(const Game *game);

[[nodiscard]] Caption captions_write(const Game *game);
