// A coarse pressure field that carries fast growth outward. Contacts pass a push on by a few bodies a tick,
// so without it a growing colony would collapse into itself. It runs only for a moment after fast growth
// or a deep pile, and its flow moves bodies without giving them speed.
#pragma once

#include "physics/solver.h"

void pressure_reserve(Pressure *pressure);
void pressure_suspend(Pressure *pressure);
[[nodiscard]] Pressure pressure_copy(const Pressure *suspended);
void pressure_archive(Pressure *pressure, Archive *archive);

// Finds the flow for this tick, from how much the bodies grew since the last.
void pressure_solve(Physics *physics);

// Moves the bodies by that flow, whatever is in the way.
void pressure_carry(Physics *physics);

// Starts or stops the field, by the area that was gained in this tick and the fourth powers of overlaps.
void pressure_review(Physics *physics, float growth, float pile);

// Adds the regions under pressure, which have work to do.
void pressure_mark(const Pressure *pressure, Regions *regions);
