// The tool in the player's hand. It turns the primary pointer's presses and drags into commands.
// Each tool is one row of the table in tools.c; every organism's mould is a tool by itself.
#pragma once

#include "game/game.h"
#include "view/camera/camera.h"
#include "view/scene.h"
#include "world/lanes/stroke.h"

typedef struct View View;

typedef struct {
    const char *key, *name, *tip;
    bool (*is_shown)(const Game *game);
    // The rest are optional.
    void (*click)(View *view, Game *game);   // a press and release in one place
    void (*drag)(View *view, Game *game);    // each move of a pressed pointer, once it has left that place
    void (*release)(View *view, Game *game); // the end of such a drag
    void (*tick)(View *view, Game *game);    // before each tick while it is pressed
    void (*compose)(const View *view, const Game *game, Scene *scene); // while there is a pointer
} Tool;

extern const Tool STIR_TOOL, FEED_TOOL, DRAW_TOOL, ERASE_TOOL, MOULD_TOOL, LEAD_TOOL;

typedef struct {
    const Tool *tool;
    OrganismKind mould;       // for MOULD_TOOL
    const Tool *before_mould; // comes back to hand after planting
    const char *suggested;    // the key that the goal last asked for
    const Goal *suggested_by;
    bool pressed, dragged;
    bool led; // whether this press has led the heartbeat
    Vec2 press_px;
    Vec2 pointer_px;  // where the pointer is, pressed or not
    bool has_pointer; // false until it has moved, and after a finger lifts
    Vec2 hand;        // where the hand was on the last tick
    float hand_speed; // screens a second, smoothed
    // The current being drawn, and what would become of it.
    Vec2 stroke[STROKE_MAX_POINTS];
    int stroke_count;
    Path preview;
    char preview_refusal[96];
} Tools;

void tools_reset(View *view, const Game *game);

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

// The HUD's `tool`, `tools`, `length`, `canUndo`, `canRedo` and `stirSpeed`.
void tools_describe(const View *view, const Game *game, Json *json);

// For the tools themselves.
[[nodiscard]] Vec2 tools_place(const View *view); // of the pointer, in the open universe
[[nodiscard]] Message *tools_command_at(const char *type, Vec2 place);
void tools_inspect(View *view, Game *game); // the usual click, which also changes an organism's setting
bool tools_send(View *view, Game *game, Message *command); // shows a refusal at the pointer
[[nodiscard]] bool tools_can_build(const Game *game);      // whether the story has come that far
