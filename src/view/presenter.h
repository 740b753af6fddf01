// What an act or a habitat adds to the whole screen, whichever universe is open. Each is one row of the table
// in presenters.c. (A HabitatView says how one universe looks.)
#pragma once

#include "base/message.h"
#include "view/view.h"

// All of it is optional. `state` is its own `state_size` bytes, which start zeroed and outlast a game.
typedef struct {
    size_t state_size;
    void (*reset)(void *state); // for a game that has just been made or loaded

    // Once a frame: before the player may move the camera, and after. `direct` says whether it has taken it.
    bool (*direct)(void *state, View *view, const Game *game, float seconds);
    void (*advance)(void *state, View *view, const Game *game, float seconds);

    void (*add_backdrop)(const void *state, Scene *scene);
    void (*add_to_open_layer)(View *view, const Game *game);
    void (*add_over_layer)(const void *state, View *view, const Game *game, const Place *place);

    void (*describe)(void *state, const View *view, const Game *game, Json *json); // fields of the HUD
    float (*pulse)(const View *view, const Game *game); // a beat to be heard, from 0 to 1
    bool (*takes_over)(const Game *game); // while it does, there are no labels, no biomass and no building

    const char *question; // that `ask` can be asked of it
    Refusal (*answer)(const Game *game, Message *question, Json *json);
} Presenter;
