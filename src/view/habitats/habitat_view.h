// What sets one habitat's look apart from the rest. Each that has any is one row of the table in
// habitat_views.c, and one folder.
#pragma once

#include "view/cells/cell_style.h"
#include "view/hud/sheet.h"
#include "view/universe/palette.h"

// What the inspector says of one of a habitat's sights. The texts last as long as the game's scratch.
typedef struct {
    const char *what, *note;
    struct {
        const char *name, *value;
    } facts[4]; // ends at one with no name
} Dossier;

// All of it is optional.
typedef struct {
    WaterColours water;
    Palette (*palette)(const Universe *universe); // in place of one made from `water`
    // Adds its own things to the open layer, and may change how the cells will be drawn.
    void (*add)(Arena *scratch, Scene *scene, const Universe *universe, const Palette *palette,
                CellStyle *style);
    bool adds_factory; // whether `add` draws the terrain, currents and moulds too
    void (*label)(Sheet *sheet, const Game *game);
    Dossier (*dossier)(const Game *game, int sight);                     // if the habitat has sights
    bool (*is_finished)(const Universe *universe);                       // if so, nothing is left to label
    const char *(*whole_name)(Arena *scratch, const Universe *universe); // of what its cells are part of
    float stall_lines_down;
    float shot_aspect;                      // its goals' shots are this much wider than they are high
    const char *current_name, *current_tip; // for the tool that draws
} HabitatView;
