// What sets one habitat's look apart from the rest. Each that has any is one row of the table in
// habitat_view.c and one file.
#pragma once

#include "view/cells/cell_sprites.h"
#include "view/hud/sheet.h"
#include "view/universe/palette.h"

// All of it is optional.
typedef struct {
    // Adds its own things to the open layer, and may change how the cells will be drawn.
    void (*add)(Scene *scene, const Universe *universe, const Palette *palette, CellStyle *style);
    bool adds_factory; // whether `add` draws the terrain, currents and moulds too
    void (*label)(Sheet *sheet, const Game *game);
    bool (*is_finished)(const Universe *universe); // if so, nothing is left to label
    float stall_lines_down;
    float shot_aspect;                      // its goals' shots are this much wider than they are high
    const char *current_name, *current_tip; // for the tool that draws
} HabitatView;

extern const HabitatView CHALLENGE_VIEW, POND_VIEW, BODY_VIEW;

[[nodiscard]] const HabitatView *habitat_view_of(const Universe *universe);
