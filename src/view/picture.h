// The view's frame, from the top: it puts the other parts in order.
#pragma once

#include "view/view.h"

// Points the view at a game that has just been made or loaded. Settings and the canvas size stay.
void picture_reset(View *view, const Game *game);
void picture_free(View *view);

// Once a frame, after the camera has moved. `seconds` is real time.
void picture_advance(View *view, const Game *game, float seconds);

// Fills in view->scene. The camera must be in the open universe.
void picture_compose(View *view, const Game *game);
