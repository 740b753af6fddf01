// The goal in hand as the player sees it: its card, its pointer, a line to trace, and what the camera shows.
#pragma once

#include "game/game.h"
#include "view/scene.h"

typedef struct View View;

typedef struct {
    const Goal *goal;  // nullptr if there is none
    Progress progress; // zeroed if there is none; its `hint` is stale, so use the copy
    char hint[200];
    bool here;   // whether the goal lies in the open universe
    Disc framed; // what the camera was last asked to show
} Guidance;

// Looks at the goal afresh.
void guidance_refresh(View *view, const Game *game);

// Once a frame, after the ticks: does that, and leads the camera.
void guidance_advance(View *view, const Game *game);

// The shot that shows the goal, if it is `here`.
[[nodiscard]] Disc guidance_shot(const View *view, const Game *game);

// The depth of the innermost founder that is on the way both to the open universe and to the goal.
[[nodiscard]] int guidance_way_out(const View *view, const Game *game);

void guidance_compose(const View *view, const Game *game, Scene *scene);

// The HUD's `goal`.
void guidance_describe(const View *view, const Game *game, Json *json);
