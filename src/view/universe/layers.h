// Composes the scene: the outermost universe that reaches the screen, then the insides of its large cells,
// and so on inward. Which of them is open matters only for where the tools are drawn.
#pragma once

#include "view/view.h"

void layers_compose(View *view, const Game *game);
