#include "game/acts/return/swim.h"

constexpr float SPEED = 380, TURNING = 1.1f; // of the axolotl: units and radians a second
constexpr float IDLING = 0.45f;              // its effort when it has nowhere to go
constexpr float ARRIVED_WITHIN = 220;
constexpr float ROLL_RATE = 2.4f; // radians a second
constexpr float FARTHEST_AIM = 4000;
constexpr int UNTOUCHED_TICKS = 30 * TICKS_PER_SECOND, ABANDONED_TICKS = 45 * TICKS_PER_SECOND;

void swim_steer(Swim *swim, Vec2 place) {
    swim->aim = vec2_limit(place, FARTHEST_AIM);
    swim->has_aim = swim->was_steered = true;
    swim->idle_ticks = 0;
}

// With no aim it levels out, whichever way it faces.
static Vec2 wished_way(const Swim *swim, Vec2 heading) {
    return swim->has_aim ? vec2_sub(swim->aim, swim->offset) : (Vec2){copysignf(1, heading.x), 0};
}

void swim_step(Swim *swim, Manner manner) {
    Vec2 heading = vec2_polar(swim->angle, -manner.tailward);
    float bearing = turn_between(heading, wished_way(swim, heading));
    float hardest = TURNING * manner.agility * (swim->has_aim ? 1 : 0.3f);
    swim->turning = lerp(swim->turning, clamp(2 * bearing, -hardest, hardest), 0.06f);
    swim->angle = clamp(remainderf(swim->angle + swim->turning * TICK_SECONDS, TAU), -PI, PI);
    // It rolls over rather than swim on its back.
    float upright = cosf(swim->angle) + 0.2f * cosf(swim->roll);
    swim->roll = clamp(swim->roll - copysignf(ROLL_RATE * TICK_SECONDS, upright), 0, PI);

    swim->effort = lerp(swim->effort, swim->has_aim ? 1 : IDLING, 0.03f);
    float speed = SPEED * manner.speed * swim->effort * lerp(1, 0.5f, fabsf(bearing) / PI);
    Vec2 passed = vec2_scale(swim->offset, SWIM_CAMERA_RATE * TICK_SECONDS);
    swim->offset = vec2_sub(vec2_along(swim->offset, heading, speed * TICK_SECONDS), passed);
    if (swim->has_aim) swim->aim = vec2_limit(vec2_sub(swim->aim, passed), FARTHEST_AIM);
    swim->has_aim &= !vec2_within(swim->aim, swim->offset, ARRIVED_WITHIN);
    swim->idle_ticks = min_int(swim->idle_ticks + 1, ABANDONED_TICKS);
    swim->is_over |= swim->idle_ticks >= (swim->was_steered ? ABANDONED_TICKS : UNTOUCHED_TICKS);
}

void swim_archive(Swim *swim, Archive *archive) {
    archive_vec2(archive, &swim->offset, FARTHEST_AIM);
    archive_float(archive, &swim->angle, -PI, PI);
    archive_float(archive, &swim->turning, -TAU, TAU);
    archive_float(archive, &swim->roll, 0, PI);
    archive_float(archive, &swim->effort, 0, 1);
    archive_vec2(archive, &swim->aim, 2 * FARTHEST_AIM);
    archive_bool(archive, &swim->has_aim);
    archive_bool(archive, &swim->was_steered);
    archive_int(archive, &swim->idle_ticks, 0, ABANDONED_TICKS);
    archive_bool(archive, &swim->is_over);
}
