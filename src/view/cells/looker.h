// A walk through a universe's bodies, with all that is needed to place and colour them: see cell_looks.h.
#pragma once

#include "view/cells/cell_tints.h"

constexpr int LOOKS_PER_BATCH = 128;

typedef struct {
    const Bodies *bodies;
    const Vec2 *before;
    CellStyle style;
    const int *fours; // if set, the walk visits only the fours that start at these bodies
    int four_count, next;
    Vec2 shift;    // from the universe's coordinates to the layer's
    Box bounds;    // in the layer's: a cell whose centre is outside cannot show
    Box catchment; // the same for a body's position, in the universe's: it spares reading the other columns
    float sway_phase;
    float rush_speed2; // the square of the speed at which a cell takes half the colour of rushing
    Tints tints;
} Looker;
