// Finds the lines along which packed cells flatten against their neighbours.
#pragma once

#include "view/scene.h"

// Sets the walls and crowding of the scene's `cells`, whose centres lie in or near `bounds`. The two lobes
// of a dividing cell must be consecutive. As `strength` falls from 1 to 0, the walls draw back and vanish.
void cell_walls_find(Scene *scene, Span cells, Box bounds, float strength);
