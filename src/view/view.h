// All cosmetic state: the camera, the tool in hand and the scene being drawn. It reads the Game, and changes
// it only by sending commands. None of it is saved.
#pragma once

#include "view/gestures.h"
#include "view/inspect.h"
#include "view/tools.h"

struct View {
    Camera camera;
    Gestures gestures;
    Tools tools;
    Inspection inspection;
    Scene scene;
    float share;   // of a tick that has passed since the last one
    bool watching; // whether the camera sends `look`
    bool reduced_motion;
};

// Points the view at a game that has just been made or loaded. Settings and the canvas size stay.
void view_reset(View *view, const Game *game);

// Once a frame, before the ticks: moves the camera by `seconds` of real time.
void view_advance(View *view, Game *game, float seconds);

// Fills in view->scene.
void view_compose(View *view, const Game *game);
