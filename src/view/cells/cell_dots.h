// Cells a few pixels wide. They are the most that are ever drawn one by one, so each is packed as little more
// than a copy of its Cell, and the GPU looks its colour up in the tables.
#pragma once

#include "view/cells/cell_looks.h"

// Gives the open layer its dots. It narrows the looker's walk to the cells that wear a halo, and takes the
// scene's scratch to list them.
void dots_add(Scene *scene, Looker *looker);
