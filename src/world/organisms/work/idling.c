#include "world/organisms/work/idling.h"

constexpr float IDLE_SPEED = 3.5f;

Course idling_round(const Shift *shift) {
    Vec2 home = shift->self->orders.home;
    float round = 3 + 0.4f * shift->plan->radius;
    Vec2 outward = vec2_unit(vec2_sub(shift_position(shift), home));
    Vec2 ahead =
        vec2_along(vec2_along(home, outward, round), vec2_perp(outward), 5 + shift->plan->radius / 3);
    bool is_near = vec2_within(shift_position(shift), home, 3 * round);
    float speed = max_float(shift->plan->gait.speed * shift->pace, IDLE_SPEED);
    return (Course){ahead, .ease = is_near ? 1 - IDLE_SPEED / speed : 0, .hindrance = UNHINDERED};
}

Course idling_course(const Shift *shift) {
    Course course = idling_round(shift);
    course.idle = true;
    return course;
}
