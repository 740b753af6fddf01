#include "world/organisms/work/keeping.h"

constexpr float KEEPING_REACH = 5;
constexpr float DRAUGHT_REACH = 24,
                DRAUGHT_SPEED = 9; // the lanes draw even a body that cannot swim into place

static bool is_spoken_for(const Shift *shift, Vec2 place) {
    EACH_ORGANISM(other, &shift->universe->fauna) {
        bool is_elder = other->awake && other->orders.job == shift->self->orders.job &&
                        other->serial < shift->self->serial;
        if (is_elder && other->labour.employed && vec2_within(other->labour.target, place, 1)) return true;
    }
    return false;
}

Junction *keeping_choose(const Shift *shift, bool (*suits)(const Shift *, const Junction *)) {
    const Factory *factory = &shift->universe->factory;
    Junction *nearest = nullptr;
    float least = shift->plan->gait.speed > 1 ? INFINITY : square(DRAUGHT_REACH);
    for (Junction *junction = factory->junctions; junction < factory->junctions + factory->junction_count;
         junction++) {
        float distance2 = vec2_distance2(junction->position, shift->self->orders.home);
        if (distance2 >= least || !suits(shift, junction) || is_spoken_for(shift, junction->position))
            continue;
        least = distance2;
        nearest = junction;
    }
    return nearest;
}

Course keeping_attend(const Shift *shift, Junction *junction, Vec2 facing, float per_second) {
    Factory *factory = &shift->universe->factory;
    Labour *labour = &shift->self->labour;
    Vec2 way = vec2_sub(junction->position, shift_position(shift));
    Course course = {junction->position, facing, .hindrance = UNHINDERED};
    if (vec2_length2(way) < square(DRAUGHT_REACH))
        course.drift = vec2_limit(vec2_scale(way, 3), DRAUGHT_SPEED);
    labour->target = junction->position;
    // Rock may keep a wide body a little off the very spot.
    labour->working = per_second > 0 && vec2_length(way) < max_float(KEEPING_REACH, shift->plan->girth);
    if (!labour->working) return course;
    shift->self->orders.home = junction->position; // it stays, even once there is nothing left to do
    course.draught = true;
    shift_earn(shift, per_second);
    for (Junction *twin = factory->junctions; twin < factory->junctions + factory->junction_count; twin++) {
        bool is_same =
            twin->is_crossing == junction->is_crossing && vec2_within(twin->position, junction->position, 1);
        if (is_same) twin->keeper = shift->index;
    }
    return course;
}
