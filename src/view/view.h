// All cosmetic state: the camera, the tool in hand and the scene being drawn. It reads the Game, and changes
// it only by sending commands. None of it is saved.
#pragma once

#include "view/camera/navigation.h"
#include "view/gestures.h"
#include "view/habitats/body/creature.h"
#include "view/habitats/pond/plankton.h"
#include "view/hud/guidance.h"
#include "view/hud/inspect.h"
#include "view/return/finale_view.h"
#include "view/return/fuses.h"
#include "view/return/heartbeat_view.h"
#include "view/tools.h"
#include "view/universe/effects.h"
#include "view/universe/layers.h"

struct View {
    Camera camera;
    Gestures gestures;
    Navigation navigation;
    Layers layers;
    Tools tools;
    Guidance guidance;
    Effects effects;
    Inspection inspection;
    PlanktonView plankton;
    CreatureMood creature; // of the Body, wherever it is drawn
    Fuses fuses;
    FinaleView finale;
    Scene scene;
    float share;   // of a tick that has passed since the last one
    bool watching; // whether the camera sends `look`
    bool paused;
    bool reduced_motion;
    bool shows_hash;
};

// Points the view at a game that has just been made or loaded. Settings and the canvas size stay.
void view_reset(View *view, const Game *game);

// Once a frame, after the ticks: moves the camera by `seconds` of real time.
void view_advance(View *view, Game *game, float seconds);

// Eases the camera to show a disc of the open universe, once any drag or flight is over. It is ignored if the
// player has moved the camera in the last few seconds, or is watching one cell closely.
void view_suggest(View *view, Disc disc);

// Fills in view->scene. It may build glimpses, and changes no saved state.
void view_compose(View *view, Game *game);

// For view_compose: adds what belongs to the open universe's layer alone.
void view_add_overlays(View *view, const Game *game);
