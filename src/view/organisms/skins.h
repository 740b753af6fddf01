// A body's skin is a contour of the sum of its cells. Each sum has its own tile, in the body's own frame, so
// that its grain moves with the body and no other body adds to it.
#pragma once

#include "view/organisms/figure.h"

// Tiles are laid along shelves.
typedef struct {
    float density; // texels to a unit
    int left, top; // of the next tile
} SkinAtlas;

// About what the tile of such a body covers, in square units.
[[nodiscard]] float skins_area(const Plan *plan, const Layer *layer);

// For the open layer, whose skins cover `area` together.
[[nodiscard]] SkinAtlas skins_begin(Scene *scene, float area);

// Sums a body into a new tile. Of the result, only `box` and `tile` are set.
[[nodiscard]] Skin skins_blot(Scene *scene, SkinAtlas *atlas, const Figure *figure);

void skins_add(Scene *scene, const Figure *figure, Skin blotted, float opacity);
