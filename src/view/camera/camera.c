#include "view/camera/camera.h"

Shot camera_disc_to_world(const Camera *camera, Disc px) {
    Vec2 offset = vec2_sub(px.centre, camera_middle_px(camera));
    double scale = (double)camera->px_per_unit;
    return (Shot){camera->x + (double)offset.x / scale, camera->y + (double)offset.y / scale,
                  (double)px.radius / scale};
}

Disc camera_disc_to_screen(const Camera *camera, Shot world) {
    Vec2 offset = {(float)(world.x - camera->x), (float)(world.y - camera->y)};
    return (Disc){vec2_along(camera_middle_px(camera), offset, camera->px_per_unit),
                  (float)world.radius * camera->px_per_unit};
}

Vec2 camera_to_world(const Camera *camera, Vec2 px) {
    Shot point = camera_disc_to_world(camera, (Disc){.centre = px});
    return (Vec2){(float)point.x, (float)point.y};
}

Vec2 camera_to_screen(const Camera *camera, Vec2 world) {
    return camera_disc_to_screen(camera, shot_of((Disc){.centre = world})).centre;
}

Shot camera_shot(const Camera *camera) {
    return (Shot){camera->x, camera->y, (double)camera_side_px(camera) / (2 * (double)camera->px_per_unit)};
}

void camera_show(Camera *camera, Shot shot) {
    camera->x = shot.x;
    camera->y = shot.y;
    camera->px_per_unit = (float)((double)camera_side_px(camera) / (2 * shot.radius));
}

void camera_pan(Camera *camera, Vec2 px) {
    camera->x -= (double)px.x / (double)camera->px_per_unit;
    camera->y -= (double)px.y / (double)camera->px_per_unit;
}

void camera_zoom(Camera *camera, Vec2 anchor_px, float e_folds) {
    Vec2 offset = vec2_sub(anchor_px, camera_middle_px(camera));
    camera_pan(camera, vec2_scale(offset, -1));
    camera->px_per_unit *= expf(e_folds);
    camera_pan(camera, offset);
}

// Shots are the points of a hyperbolic half-space, with the radius as the height.
double shot_distance(Shot from, Shot to) {
    double chord = hypot(hypot(to.x - from.x, to.y - from.y), to.radius - from.radius);
    return 2 * asinh(chord / (2 * sqrt(from.radius * to.radius)));
}

Shot shot_toward(Shot from, Shot to, double distance) {
    double whole = shot_distance(from, to);
    if (distance >= whole) return to;
    double from_weight = sinh(whole - distance) / from.radius;
    double to_weight = sinh(distance) / to.radius;
    double share = to_weight / (from_weight + to_weight);
    return (Shot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  sinh(whole) / (from_weight + to_weight)};
}
