// What every part of the picture shares: the camera, the settings and the scene being drawn. It is all
// cosmetic, and none of it is saved. Nothing in view/ can change the Game.
#pragma once

#include "view/camera/bearings.h"
#include "view/cells/cell_style.h"
#include "view/hud/guidance.h"
#include "view/hud/sheet.h"
#include "view/universe/effects.h"
#include "view/universe/glimpses.h"

constexpr int VIEW_MOST_PRESENTERS = 8;

// The thing that the player last clicked on.
typedef struct {
    u64 id;         // a specimen's; 0 while nothing is selected
    u64 universe;   // the key of the universe that it is in
    bool has_draft; // of a name, which is being typed into its card
    char draft[NAME_CAPACITY];
} Inspection;

// What one frame's layers hand on to the next. Zeroed, the next is shown whole.
typedef struct {
    Glimpses glimpses;
    bool started;
    double seconds;    // the scene's, at the last frame
    vec3s deep, light; // the water's colours, which follow their palette with a short lag
} Layers;

// How the tool in hand shows itself. The view knows no tools, so it only says when.
typedef struct {
    const void *owner;
    void (*add)(const void *owner, Scene *scene); // to the open universe's layer
    void (*label)(const void *owner, Sheet *sheet);
    bool pressed;
    Vec2 px;
} ToolView;

typedef struct {
    Camera camera;
    Navigation navigation;
    Layers layers;
    Supplier supplier;
    ToolView tool;
    Guidance guidance;
    Effects effects;
    Inspection inspection;
    CreatureMood creature;                  // of whatever is drawn as one animal
    void *presenters[VIEW_MOST_PRESENTERS]; // each one's own state
    KeptHaze *kept_haze;
    Scene scene;
    float share; // of a tick that has passed since the last one
    bool paused;
    bool reduced_motion, colour_blind;
    bool shows_hash;
} View;
