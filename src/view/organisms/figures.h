// Draws each awake body as one creature, in as much detail as its size on screen and the crowd allow.
#pragma once

#include "view/cells/cell_style.h"
#include "view/universe/palette.h"

typedef struct {
    const Palette *usual;
    const Palette *by_species; // optional: for wild ones
} Liveries;

// It tells `style` which cells it has drawn, in a list that lives in `scratch`.
void figures_add(Arena *scratch, Scene *scene, const Universe *universe, Liveries liveries, CellStyle *style);
