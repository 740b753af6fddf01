// Where the player is looking, always in the coordinates of the open universe. It is rebased at each
// membrane, so no number spans two scales.
#pragma once

#include "base/maths.h"

typedef struct {
    double x, y;       // the point at the middle of the screen
    float px_per_unit; // CSS pixels
    Vec2 size_px;      // of the canvas, in CSS pixels
} Camera;

// A disc that is exact however far out it lies. As a shot, it is the largest disc that the screen holds.
typedef struct {
    double x, y, radius;
} Shot;

static inline Shot shot_of(Disc disc) {
    return (Shot){(double)disc.centre.x, (double)disc.centre.y, (double)disc.radius};
}

// The shorter side of the screen. Sizes "in screens" are multiples of it.
static inline float camera_side_px(const Camera *camera) {
    return min_float(camera->size_px.x, camera->size_px.y);
}

static inline Vec2 camera_middle_px(const Camera *camera) { return vec2_scale(camera->size_px, 0.5f); }

[[nodiscard]] Vec2 camera_to_world(const Camera *camera, Vec2 px);
[[nodiscard]] Vec2 camera_to_screen(const Camera *camera, Vec2 world);

// The same for discs, and exact far from the origin.
[[nodiscard]] Shot camera_disc_to_world(const Camera *camera, Disc px);
[[nodiscard]] Disc camera_disc_to_screen(const Camera *camera, Shot world);

[[nodiscard]] Shot camera_shot(const Camera *camera);
void camera_show(Camera *camera, Shot shot);

// Slides the picture across the screen.
void camera_pan(Camera *camera, Vec2 px);

// Magnifies by e to the power of `e_folds`. What lies under `anchor_px` stays there.
void camera_zoom(Camera *camera, Vec2 anchor_px, float e_folds);

// Flights take the shortest way through zoom and pan together: a far journey pulls back on the way, and the
// picture flows at one speed throughout. The length of a pure zoom is its e-folds.
[[nodiscard]] double shot_distance(Shot from, Shot to);
[[nodiscard]] Shot shot_toward(Shot from, Shot to, double distance);
