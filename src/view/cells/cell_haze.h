// Cells smaller than a pixel or two, summed into a picture. It costs the GPU one quad however many there
// are, and each cell's light is shared between four texels, so that nothing shimmers as it moves.
//
// A KeptHaze holds one large colony's picture, of which the next frame redraws only some patches.
#pragma once

#include "view/cells/cell_looks.h"

typedef struct {
    Haze haze;      // of width 0 if no cell can show
    float texel;    // in units
    f32x4 *sums;    // colour and opacity, times area. They are in the scene's scratch memory
    Vec2 shift;     // the looker's
    KeptHaze *kept; // null if the picture is for this frame alone
} HazeSums;

// It may narrow the looker's walk to the cells that are needed.
[[nodiscard]] HazeSums haze_begin(Scene *scene, Looker *looker);
void haze_add(const HazeSums *sums, const Looks *looks);
void haze_end(Scene *scene, const HazeSums *sums); // gives the picture to the open layer

// Instead of all that, leaves it to the renderer to sum the open layer's dots.
void haze_add_from_dots(Scene *scene, const Looker *looker, float opacity);

[[nodiscard]] KeptHaze *haze_new_kept(void);
void haze_free_kept(KeptHaze *kept); // nullptr is fine
