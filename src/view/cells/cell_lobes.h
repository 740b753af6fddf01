// Cells large enough to show every effect.
//
// A dividing cell is drawn as two lobes, which move to exactly where its daughters will be. Neighbours
// flatten against lobes as against any cell, so at the instant of division nothing on screen changes.
#pragma once

#include "view/cells/cell_looks.h"

// Appends a CellSprite, or two, for each of `looks`. As `mitosis` falls from 1 to 0, lobes part less.
void lobes_add(Scene *scene, const Looker *looker, const Looks *looks, float mitosis);

// Where a cell that fills `whole` is drawn; or, while it divides, the lobe that will keep its id.
[[nodiscard]] Disc cell_heir(const Cell *cell, Disc whole);
