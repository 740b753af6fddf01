#include "world/lanes/fit.h"

constexpr int CLEARING_ROUNDS = 12;
constexpr float WIDEST_SLIDING_LOOP = 34; // in radius; a wider one has other business

// Returns how deep the point lay.
static float nudge_off(Disc disc, float clearance, Vec2 *point) {
    if (!vec2_within(*point, disc.centre, disc.radius + clearance)) return 0;
    float depth = disc.radius + clearance - vec2_distance(*point, disc.centre);
    *point = vec2_along(*point, vec2_unit(vec2_sub(*point, disc.centre)), min_float(depth, 0.8f));
    return depth;
}

// Nudges the path off rock and any rip, and inside the wall. Returns how deep the worst point lay.
static float make_way(const Universe *universe, Path *path) {
    const Physics *physics = &universe->physics;
    float clearance = 0.7f * universe->factory.half_width;
    float wall = physics->water.dish_radius > 0 ? physics->water.dish_radius : PHYSICS_REACH - 100;
    const Feature *rip = terrain_first(&universe->terrain, FEATURE_RIP);
    float deepest = 0;
    for (int i = 0; i < path->count; i++) {
        Vec2 *point = &path->points[i];
        *point = vec2_limit(*point, max_float(wall - clearance, 1));
        for (int r = 0; r < physics->obstacle_count; r++)
            deepest = max_float(deepest, nudge_off(physics->obstacles[r], clearance, point));
        if (rip) deepest = max_float(deepest, nudge_off(rip->disc, clearance, point));
    }
    return deepest;
}

bool fit_to_water(const Universe *universe, Path *path, int smoothing_rounds) {
    path_resample(path, path->points, path->count, path->closed);
    path_smooth(path, smoothing_rounds);
    for (int round = 0; round < CLEARING_ROUNDS && make_way(universe, path) > 0.1f; round++)
        path_smooth(path, 1);
    path_resample(path, path->points, path->count, path->closed);
    return make_way(universe, path) <= 0.5f * universe->factory.half_width;
}

void fit_onto_spring(const Terrain *terrain, Path *loop) {
    Vec2 middle = path_middle(loop);
    float radius = path_length(loop) / TAU;
    const Feature *spring = terrain_near(terrain, FEATURE_SPRING, middle, radius);
    if (!spring || radius > WIDEST_SLIDING_LOOP) return;
    PathPlace nearest = path_nearest(loop, spring->disc.centre);
    if (nearest.distance < 0.6f * spring->disc.radius) return;
    // From dead centre it could slide any way. Outward leaves the inner water free for branches.
    if (vec2_within(middle, spring->disc.centre, 0.3f * radius)) {
        nearest = path_nearest(loop, vec2_along(middle, vec2_unit(middle), -radius));
    }
    Vec2 slide = vec2_sub(spring->disc.centre, nearest.position);
    for (int i = 0; i < loop->count; i++) loop->points[i] = vec2_add(loop->points[i], slide);
}
