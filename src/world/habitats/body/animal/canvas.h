// The raster that an animal is painted on, as fine or as coarse as is wanted.
#pragma once

#include "world/habitats/body/animal/study.h"

constexpr float CANVAS_REACH = 786; // nothing is painted further from the origin, so all of it fits the egg

typedef struct {
    Spot *spots; // row by row; borrowed
    int width, height;
    float texel;   // in units
    bool is_rough; // only the outline is wanted, so clay need not have been inflated
} Canvas;

// All of the animal's water, in texels of that size. The caller provides its spots.
static inline Canvas canvas_of(float texel) {
    return (Canvas){.width = (int)(2 * ANIMAL_HALF_SIZE.x / texel),
                    .height = (int)(2 * ANIMAL_HALF_SIZE.y / texel),
                    .texel = texel};
}

// It allocates. The outermost texels stay empty.
void canvas_paint(const Canvas *canvas, const Study *study);

// In square units.
[[nodiscard]] float canvas_area(const Canvas *canvas);

static inline Spot *canvas_spot(const Canvas *canvas, int column, int row) {
    return &canvas->spots[row * canvas->width + column];
}

// The corner of a texel that has the least x and y.
static inline Vec2 canvas_corner(const Canvas *canvas, int column, int row) {
    return vec2_sub(vec2_scale((Vec2){(float)column, (float)row}, canvas->texel), ANIMAL_HALF_SIZE);
}
