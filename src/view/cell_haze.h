// Cells smaller than a pixel or two, summed into a picture. It costs the GPU one quad however many there
// are, and each cell's light is shared between four texels, so that nothing shimmers as it moves.
#pragma once

#include "view/cell_looks.h"

typedef struct {
    Haze haze;   // of width 0 if no cell can show
    float texel; // in units
    f32x4 *sums; // colour and opacity, times area. They are in the scene's scratch memory
} HazeSums;

[[nodiscard]] HazeSums haze_begin(Scene *scene, const Looker *looker);
void haze_add(const HazeSums *sums, const Looks *looks);
void haze_end(Scene *scene, const HazeSums *sums, float opacity); // gives the picture to the open layer
