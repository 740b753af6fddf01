// The raster that the creature is painted on, shared by the files behind anatomy.h.
#pragma once

#include "world/habitats/body/spot.h"

constexpr float CANVAS_TEXEL = 2; // units: about one cell
constexpr int CANVAS_WIDTH = 768, CANVAS_HEIGHT = 448;

typedef struct {
    Spot spots[CANVAS_HEIGHT][CANVAS_WIDTH];
    int piece_count;
} Canvas;

// Paints the axolotl. It allocates.
void canvas_paint(Canvas *canvas);

// The corner of a texel that has the least x and y.
static inline Vec2 canvas_corner(int column, int row) {
    return vec2_sub(vec2_scale((Vec2){(float)column, (float)row}, CANVAS_TEXEL), ANATOMY_HALF_SIZE);
}
