// Nursing at the nearest spring that no other nurse has, or at a cloud of food.
#include "world/organisms/wayfinding.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"
#include "world/organisms/work/nursing.h"

static Feature *choose_food(const Shift *shift) {
    Terrain *terrain = &shift->universe->terrain;
    Feature *nearest = nullptr;
    float least = INFINITY;
    for (Feature *food = terrain->features; food < terrain->features + terrain->count; food++) {
        float gap = vec2_distance(food->disc.centre, shift->self->orders.home) - food->disc.radius;
        bool is_spring = food->kind == FEATURE_SPRING;
        if (gap >= least || !(is_spring || food->kind == FEATURE_FOOD)) continue;
        if (is_spring && !nursing_is_free(shift, food->disc)) continue;
        if (wayfinding_clearance(&shift->universe->physics, food->disc.centre) < 0) continue; // buried
        least = gap;
        nearest = food;
    }
    return nearest;
}

static Course work(Shift *shift) {
    Feature *food = choose_food(shift);
    if (!food) return idling_course(shift);
    int eaten = 0;
    Course course = nursing_feed(shift, food->disc, &food->meals, &eaten);
    food->taken += (float)eaten / FEATURE_TAKEN_SECONDS;
    return course;
}

const Craft NURSE_CRAFT = {work, nursing_lacks, "Every spring has a nurse already, or there is none.",
                           .hindrances = NURSING_HINDRANCES};
