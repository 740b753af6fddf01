// Films the Return. Between factories the camera follows the heartbeat in. In the finale it is a function of
// the finale's ticks alone, so it cannot fall out of step with the rules, and a save resumes on its frame.
#pragma once

#include "game/acts/return/captions.h"
#include "view/camera/camera.h"

typedef struct View View;

// A zeroed FinaleView takes up the Return wherever it is.
typedef struct {
    const Goal *goal; // as of the last frame
    Shot opening;     // where the player had the camera at the touch; a radius of 0 if that was not seen
    int moment;       // of `caption`
    Caption caption;
} FinaleView;

// Once a frame, before the player may move the camera. Returns true if it has taken the camera.
bool finale_view_direct(View *view, Game *game, float seconds);

// How far the camera has pulled back through a passage, from 0 to 1.
[[nodiscard]] float finale_view_ease(Cue cue);

// The HUD's `caption` and `cinematic`.
void finale_view_describe(View *view, const Game *game, Json *json);
