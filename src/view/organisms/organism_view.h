// Draws organisms round their cells, and the moulds that are still filling.
#pragma once

#include "view/cells/cell_style.h"
#include "view/universe/palette.h"

// It tells `style` which cells it has drawn, in a list that lives in `scratch`.
void organism_view_add(Arena *scratch, Scene *scene, const Universe *universe, const Palette *palette,
                       CellStyle *style);

// Only the moulds.
void organism_view_add_moulds(Arena scratch, Scene *scene, const Universe *universe, const Palette *palette);

// A mould's empty slots. `members` are as a Muster has them, or nullptr if it has none.
void organism_view_add_slots(Scene *scene, const Organism *mould, const int *members, const Palette *palette,
                             float opacity);
