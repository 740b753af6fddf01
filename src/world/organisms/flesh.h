// Holds a body's cells together, by shape matching: it fits the drawing to where the cells are, and pulls
// each toward its place. A cell weighs in the fit by how far it has been pushed, so one that meets rock stops
// the whole body, while one that brushes a stray hardly slows it.
#pragma once

#include "world/organisms/shift.h"

// Moves the body on by its stroke and the water's `drift`, and sets its cells' velocities to follow.
void flesh_step(Shift *shift, Vec2 drift, bool throbs);

// Makes the rim solid, or lets it pass over other cells, as the body's `slip_ticks` now say.
void flesh_update_rim(const Shift *shift);
