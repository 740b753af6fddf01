// Cilia and pumps drive the water, and the factory's pool of current grows with their `power`.
#include "world/core/nearby.h"
#include "world/organisms/room.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"

constexpr float ORDINARY_BEAT = 15; // mouths
constexpr float MOUTHS_A_PUMP = 2.2f;
constexpr float MOST_POWER = 3.4f;
constexpr u32 SWIRL_TICKS = 6;
constexpr float SWIRL_REACH = 12, SWIRL_SPEED = 5;

enum { WEAK_BEAT, STARVED_CILIA, AT_LIMIT };

static float beat_of(const Plan *plan) {
    return (plan->strength[ORGAN_MOUTH] + MOUTHS_A_PUMP * plan->strength[ORGAN_PUMP]) / ORDINARY_BEAT;
}

// Strays show the water that it drives: in at the head, and round from the tail in two rings.
static void swirl(Shift *shift, float power) {
    const Bodies *bodies = &shift->universe->physics.bodies;
    const Posture *posture = &shift->self->posture;
    float reach = shift->plan->radius + SWIRL_REACH;
    Nearby nearby = nearby_cells(&shift->scratch, shift->universe, (Disc){posture->position, reach});
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        if (cells_of(bodies)[body].mould || cells_of(bodies)[body].lane) continue;
        Vec2 from_middle = posture_inward(posture, vec2_sub(bodies->position[body], posture->position));
        Vec2 from_eddy = vec2_sub(from_middle, (Vec2){0, copysignf(0.6f * reach, from_middle.y)});
        Vec2 flow =
            vec2_scale(vec2_limit(vec2_perp(from_eddy), 1), -copysignf(SWIRL_SPEED * power, from_middle.y));
        bodies->velocity[body] = vec2_lerp(bodies->velocity[body], vec2_turn(flow, posture->heading), 0.3f);
    }
}

static Course work(Shift *shift) {
    Labour *labour = &shift->self->labour;
    const Plan *plan = shift->plan;
    labour->power = min_float(beat_of(plan), MOST_POWER);
    labour->working = labour->power > 0;
    labour->done += (double)(labour->power * shift->universe->factory.driven_length * TICK_SECONDS);
    if (labour->working && shift_every(shift, SWIRL_TICKS)) swirl(shift, labour->power);
    room_keep_clear(shift);
    Course course = idling_round(shift);
    course.throbs = plan->strength[ORGAN_PUMP] > 0;
    course.hindrance = labour->power == MOST_POWER          ? AT_LIMIT
                       : plan_is_starved(plan, ORGAN_MOUTH) ? STARVED_CILIA
                                                            : WEAK_BEAT;
    return course;
}

static const char *lacks(const Plan *plan) {
    return beat_of(plan) > 0 ? nullptr
                             : "No cilia or pumps: it needs Stems on its rim, or Muscles round a belly.";
}

const Craft DRIVE_CRAFT = {
    work, lacks,
    .hindrances = {[WEAK_BEAT] = "More mouths would drive more water, and so would pumps round a belly.",
                   [STARVED_CILIA] = "Its cilia are weak: put more flesh behind them.",
                   [AT_LIMIT] = "The water can be driven no faster."},
    .roams = true};
