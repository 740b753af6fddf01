// Packs a universe's cells for drawing: culls them, places them between two ticks, and finds which of them
// press on which. It reads only the body columns, so it works on a suspended universe too.
#pragma once

#include "view/cells/cell_style.h"

// Adds the bodies to the open layer. Call it at most once for each layer.
void scene_add_cells(Scene *scene, const Bodies *bodies, CellStyle style);
