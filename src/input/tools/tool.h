// What a tool is, and what every tool has to work with. It turns the primary pointer's presses and drags into
// commands. Each is one row of the table in toolbox.c.
#pragma once

#include "view/hud/building.h"
#include "view/view.h"
#include "world/lanes/stroke.h"

// The pointer that holds the tool. Positions called `_px` are CSS pixels, and the rest are in the open
// universe.
typedef struct {
    View *view;
    Game *game;
    char design[PLAN_NAME_CAPACITY]; // for the tool that plants

    bool pressed, dragged;
    bool acted;    // for the tool to set; each press starts without it
    bool put_down; // for the tool to set once it is done, so that the one before comes back
    Vec2 press_px;
    u64 aimed;        // the specimen that lay there then, which may swim off before the release
    Vec2 pointer_px;  // where the pointer is, pressed or not
    bool has_pointer; // false until it has moved, and after a finger lifts
    Vec2 trail;       // where it was pressed, or where the tool has moved that since
    float speed;      // screens a second, smoothed

    // The drag so far, and what it would draw or cut.
    Vec2 stroke[STROKE_MAX_POINTS];
    int stroke_count;
    int drawable_count; // how many of those points were last found to make a current
    Sketch preview;
    char preview_refusal[96];
} ToolHand;

typedef struct {
    const char *key, *name, *tip;
    bool (*is_shown)(const Game *game);

    // The rest are optional.
    void (*click)(ToolHand *hand);   // a press and release in one place
    void (*drag)(ToolHand *hand);    // each move of a pressed pointer, once it has left that place
    void (*release)(ToolHand *hand); // the end of such a drag
    void (*tick)(ToolHand *hand);    // before each tick while it is pressed
    void (*compose)(const ToolHand *hand, Scene *scene); // while there is a pointer
    void (*label)(const ToolHand *hand, Sheet *sheet);
} Tool;

[[nodiscard]] Vec2 tool_place(const ToolHand *hand); // of the pointer
[[nodiscard]] Message *tool_command_at(const char *type, Vec2 place);
bool tool_send(ToolHand *hand, Message *command); // shows a refusal at the pointer

// Adds the pointer's place to the stroke. Returns whether it has moved far enough for that.
bool tool_extend_stroke(ToolHand *hand);
[[nodiscard]] Message *tool_command_along(const char *type, const ToolHand *hand);

void tool_inspect(ToolHand *hand); // the usual click, which also changes an organism's setting
