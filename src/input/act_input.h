// What an act changes about input. Each that does is one row of the table in act_inputs.c.
#pragma once

#include "input/camera/flight.h"
#include "input/tools/tool.h"

// All of it is optional.
typedef struct {
    const Tool *tool; // while it is shown, it is in hand whatever the player chose
    // When one of the act's goals gives way to another: says whether to fly, and where.
    bool (*flight_to_next_goal)(const View *view, const Game *game, Flight *flight);
} ActInput;
