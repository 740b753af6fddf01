// The tools that the player has, and which is in hand. Every organism's mould is a tool by itself.
#pragma once

#include "input/gestures.h"
#include "input/tools/tool.h"
#include "view/organisms/silhouette.h"

constexpr int TOOLBOX_NEWEST_DESIGNS = 5;

// It must stay where it is after toolbox_reset, since the view points back at it.
typedef struct {
    ToolHand hand;
    const Tool *tool;
    const Tool *before_mould; // comes back to hand after planting
    const Tool *pressing;     // the one that the press began with
    bool erasing;             // whether the pointer is the far end of a pen
    bool leading;             // whether the press began on a ferry that asks to be dragged
    bool claimed;             // whether the player has chosen `tool`, or drawn with it, in `act`
    ActKind act;
    const char *suggested; // the key that the goal last asked for
    const Goal *suggested_by;
    Silhouette icons[BOOK_STARTERS + TOOLBOX_NEWEST_DESIGNS + 1]; // of the moulds, in the toolbar's order
} Toolbox;

void toolbox_reset(Toolbox *box, View *view, Game *game);

// Takes an event that the gestures have left to the tool.
void toolbox_point(Toolbox *box, Pointer pointer);
// Drops whatever the press was doing.
void toolbox_cancel(Toolbox *box);

// Sends what a held tool does on each tick.
void toolbox_before_tick(Toolbox *box);

[[nodiscard]] Refusal toolbox_choose(Toolbox *box, const char *key);

// The HUD's `tool`, `tools`, `length`, `canUndo`, `canRedo` and `stirSpeed`.
void toolbox_describe(Toolbox *box, Json *json);
