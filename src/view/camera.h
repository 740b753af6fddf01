// Where the player is looking in the open universe.
#pragma once

#include "base/maths.h"

typedef struct {
    double x, y;       // the point at the middle of the screen
    float px_per_unit; // CSS pixels
    Vec2 size_px;      // of the canvas, in CSS pixels
} Camera;

static inline Vec2 camera_to_world(const Camera *camera, Vec2 px) {
    Vec2 offset = vec2_scale(vec2_along(px, camera->size_px, -0.5f), 1 / camera->px_per_unit);
    return (Vec2){(float)(camera->x + (double)offset.x), (float)(camera->y + (double)offset.y)};
}

static inline Vec2 camera_to_screen(const Camera *camera, Vec2 world) {
    Vec2 offset = {(float)((double)world.x - camera->x), (float)((double)world.y - camera->y)};
    return vec2_along(vec2_scale(camera->size_px, 0.5f), offset, camera->px_per_unit);
}

// Shows all of `disc`.
static inline void camera_frame(Camera *camera, Disc disc) {
    camera->x = (double)disc.centre.x;
    camera->y = (double)disc.centre.y;
    camera->px_per_unit = min_float(camera->size_px.x, camera->size_px.y) / (2 * disc.radius);
}
