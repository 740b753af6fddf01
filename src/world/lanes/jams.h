// Where riders are packed tight and hardly move, whatever the reason.
#pragma once

#include "world/core/universe.h"

typedef struct {
    bool is_jammed;
    Vec2 position; // of the slowest stretch
} Jam;

// One for each current.
[[nodiscard]] const Jam *jams_find(Arena *scratch, const Universe *universe);
