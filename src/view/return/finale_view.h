// Films the Return. Between factories the camera follows the heartbeat in. In the finale it is a function of
// the finale's ticks alone, so it cannot fall out of step with the rules, and a save resumes on its frame.
#pragma once

#include "game/acts/return/captions.h"
#include "view/view.h"

// A zeroed FinaleView takes up the Return wherever it is.
typedef struct {
    Shot opening; // where the player had the camera at the touch; a radius of 0 if that was not seen
    int moment;   // of `caption`
    Caption caption;
} FinaleView;

// Once a frame, before the player may move the camera. Returns true if it has taken the camera.
bool finale_view_direct(FinaleView *finale, View *view, const Game *game);

// How far the camera has pulled back through a passage, from 0 to 1.
[[nodiscard]] float finale_view_ease(Cue cue);

// The HUD's `caption`, `cinematic` and `swimming`.
void finale_view_describe(FinaleView *finale, const Game *game, Json *json);
