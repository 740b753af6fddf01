// The goal in hand, as of this frame, and where it lies.
#pragma once

#include "game/game.h"

typedef struct {
    const Goal *goal;  // nullptr if there is none
    Progress progress; // zeroed if there is none; its `hint` is stale, so use the copy
    char hint[200];
    bool here;   // whether the goal lies in the open universe
    Disc framed; // what the camera was last asked to show
} Guidance;

// Looks at the goal afresh.
void guidance_refresh(Guidance *guidance, const Game *game);

// The scale of the universe that the goal lies in.
[[nodiscard]] int guidance_scale(const Guidance *guidance, const Game *game);
// The depth of the innermost founder that is on the way both to the open universe and to the goal.
[[nodiscard]] int guidance_way_out(const Guidance *guidance, const Game *game);

// The acts up to this one each have a scale of their own, which bears their name.
[[nodiscard]] int guidance_last_act_with_water(void);
