// What the Body knows about a cell besides its Cell.
#pragma once

#include "physics/physics.h"

typedef struct {
    alignas(Extra) u8 dye; // the colour that it has taken on; 0 for none
    u8 delay;              // how late the pulse reaches it; 0 for never
} BodyCell;

static_assert(sizeof(BodyCell) == sizeof(Extra));

static inline BodyCell *body_cells(const Bodies *bodies) { return (BodyCell *)bodies->extra; }
