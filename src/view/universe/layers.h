// Composes the scene: the outermost universe that reaches the screen, then the insides of its large cells,
// and so on inward. Which of them is open matters only for where the tools are drawn.
#pragma once

#include "game/game.h"
#include "view/universe/glimpses.h"

typedef struct View View;

// A zeroed Layers shows its first frame whole.
typedef struct {
    Glimpses glimpses;
    bool started;
    double seconds;          // the scene's, at the last frame
    float deep[3], light[3]; // the water's colours, which follow their palette with a short lag
} Layers;

void layers_compose(View *view, Game *game);
