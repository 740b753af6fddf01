// Cells as format 1 stores them, where four of the bytes mean what the habitat says.
#pragma once

#include "world/core/universe.h"

// All of a universe's cells, with what its habitat keeps about them. Reading needs the bodies in place.
void format1_archive_cells(Universe *universe, Archive *archive);
