// Gathering cells: into a mould until it wakes, and for a body whose design has changed.
#pragma once

#include "world/organisms/shift.h"

// Whether that water can fill a slot of this kind.
[[nodiscard]] bool mould_can_get(const Universe *universe, const Traits *traits, Kind kind);

// Takes a cell that has reached a mould, and wakes it once it is full.
void mould_fill(Shift *shift, const Craft *craft);

// Calls a cell that the next plan lacks, from wherever there is one. Once it has them all, the body takes its
// new shape and lets the rest go. Returns whether it has, which ends the shift.
[[nodiscard]] bool mould_refit(Shift *shift);

// Has an organism grow into `plan`. A mould takes the new shape at once.
void mould_order_refit(Universe *universe, int organism, Plan *plan, Arena scratch);
