// The goal in the water: what the camera shows of it, a line to trace, and a gate's arc.
#pragma once

#include "view/view.h"

// Once a frame, after the ticks: looks at the goal afresh, and suggests its shot.
void goal_marks_lead_camera(View *view, const Game *game);

// The shot that shows the goal, if it is `here`.
[[nodiscard]] Disc goal_marks_shot(const View *view, const Game *game);

void goal_marks_add(const View *view, const Game *game, Scene *scene);
