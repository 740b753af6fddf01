#include "world/organisms/work/nursing.h"

constexpr float MEALS_A_MOUTH = 0.3f, BUDS_A_WOMB = 0.5f; // a second
constexpr float MOUTH_REACH = 5.5f;                       // beyond the food's rim
constexpr float MOST_STORE = 4;                           // meals
constexpr u32 MEAL_TICKS = 3;
constexpr float BUD_SPEED = 14;

static float mouths_over(const Shift *shift, Disc food) {
    float mouths = 0;
    for (int slot = 0; slot < shift->plan->count; slot++) {
        const Organ *organ = &shift->plan->organs[slot];
        if (organ->kind == ORGAN_MOUTH &&
            vec2_within(shift_organ_position(shift, slot), food.centre, food.radius + MOUTH_REACH))
            mouths += organ->strength;
    }
    return mouths;
}

// The wombs take turns.
static void bud(const Shift *shift) {
    Universe *universe = shift->universe;
    Labour *labour = &shift->self->labour;
    int slot = plan_next_organ(shift->plan, ORGAN_WOMB, (int)fmod(labour->done, 1e6));
    Vec2 womb = shift_organ_position(shift, slot);
    int body = universe_add_cell(universe, KIND_STEM, womb, CELL_NEWBORN_RADIUS);
    Cell *cell = &universe_cells(universe)[body];
    cell->age = 0;
    cell->flags = CELL_ESCAPING;
    Vec2 outward = vec2_along(vec2_sub(womb, shift_position(shift)), shift->self->posture.heading,
                              -shift->plan->radius / 2);
    universe->physics.bodies.velocity[body] = vec2_scale(vec2_unit(outward), BUD_SPEED + shift->plan->radius);
    labour->done += 1;
    events_add(shift->tick.events, EVENT_DIVIDE, womb);
}

Course nursing_feed(Shift *shift, Disc food, float *meals, int *eaten) {
    constexpr float SECONDS = MEAL_TICKS * TICK_SECONDS;
    Labour *labour = &shift->self->labour;
    Course course = {food.centre, .hindrance = UNHINDERED};
    labour->target = food.centre;
    if (!shift_every(shift, MEAL_TICKS)) return course;
    float mouths = mouths_over(shift, food);
    float appetite = MEALS_A_MOUTH * mouths * shift->pace,
          budding = BUDS_A_WOMB * shift_strength(shift, ORGAN_WOMB);
    labour->working = mouths > 0 && budding > 0;
    labour->credit = min_float(labour->credit + appetite * SECONDS, 2);
    bool is_hungry = labour->credit >= 1 && labour->store < MOST_STORE;
    if (is_hungry && *meals >= 0) {
        *meals -= 1;
        *eaten += 1;
        labour->credit -= 1;
        labour->store += 1;
    }
    // `power` is how far the next bud has grown.
    if (labour->store >= 1) labour->power = min_float(labour->power + budding * SECONDS, 2);
    if (budding > 0 && labour->power >= 1 && labour->store >= 1 && universe_has_room(shift->universe)) {
        labour->power -= 1;
        labour->store -= 1;
        bud(shift);
        float twins = shift->tick.traits->of[TRAIT_NURSE_TWINS];
        if (universe_has_room(shift->universe) && random_chance(&shift->universe->random, twins)) bud(shift);
    }
    if (!labour->working) return course;
    bool are_far = mouths < 0.7f * shift->plan->strength[ORGAN_MOUTH];
    course.hindrance = labour->credit >= 2 && labour->store < 2 ? NURSING_FEW_MEALS
                       : budding < appetite                     ? NURSING_FEW_WOMBS
                       : are_far                                ? NURSING_FAR_MOUTHS
                                                                : NURSING_FEW_MOUTHS;
    return course;
}

bool nursing_is_free(const Shift *shift, Disc food) {
    EACH_ORGANISM(other, &shift->universe->fauna) {
        bool is_elder = other->awake && other->orders.job == JOB_NURSE && other->serial < shift->self->serial;
        if (is_elder && other->labour.employed && disc_holds(food, other->labour.target)) return false;
    }
    return true;
}

const char *nursing_lacks(const Plan *plan) {
    if (plan->strength[ORGAN_WOMB] == 0) return "No wombs: it needs Stems inside.";
    return plan->strength[ORGAN_MOUTH] > 0 ? nullptr : "No mouths: it needs Stems on its rim.";
}
