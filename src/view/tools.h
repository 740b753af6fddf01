// The tool in the player's hand. It turns the primary pointer's presses and drags into commands.
#pragma once

#include "game/game.h"
#include "view/camera.h"
#include "view/scene.h"

typedef struct View View;

typedef struct {
    int chosen; // a row of the tool table
    bool pressed;
    Vec2 pointer_px;  // where the pointer is, pressed or not
    bool has_pointer; // false until it has moved, and after a finger lifts
    Vec2 hand;        // where the hand was on the last tick
} Tools;

// Positions are CSS pixels. A press that the navigation takes over, such as a pinch, is cancelled.
void tools_press(View *view, Game *game, Vec2 px);
void tools_move(View *view, Game *game, Vec2 px);
void tools_release(View *view, Game *game, Vec2 px);
void tools_cancel(View *view);

// Sends what a held tool does on each tick.
void tools_before_tick(View *view, Game *game);

[[nodiscard]] Refusal tools_choose(View *view, const Game *game, const char *key);

// Adds the hand and any preview to the open universe's layer.
void tools_compose(const View *view, const Game *game, Scene *scene);

// The HUD's `tool` and `tools`.
void tools_describe(const View *view, const Game *game, Json *json);
