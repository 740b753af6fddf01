// Grinds rock with the teeth that really touch it. It clears buried springs first, and then any rock by its
// home. Its `credit` is the time for which it has been at a rock with no bite.
#include "world/core/map.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"

constexpr float CLEARING = 30;   // round a spring: room for a loop
constexpr float HOME_REACH = 45; // in walled water; in open water it goes any distance
constexpr float TOOTH_REACH = 4.5f;
constexpr float GRIND_A_TOOTH = 1.4f; // units of a rock's radius a second
constexpr float THRUST_A_TOOTH = 55;
constexpr float SOFT_BITE = 0.6f;      // of a body with no bones
constexpr float GLANCING_SHARE = 0.5f; // of its thrust, that presses on a rock at its side
constexpr float PATIENCE = 1,
                RETREAT = 0.7f; // seconds: with no bite, and then of making room for another run
constexpr float CRUMB = 2;      // a rock smaller than this is gone
constexpr u32 GRIND_TICKS = 3;

enum { FEW_TEETH, WEAK_PUSH, SOFT, TRAVEL };

static float gap_to(Disc rock, Vec2 place) { return vec2_distance(rock.centre, place) - rock.radius; }

// The nearest rock to the body whose middle is in `zone`, or -1.
static int nearest_rock(const Shift *shift, Disc zone) {
    const Physics *physics = &shift->universe->physics;
    Vec2 head = posture_place(&shift->self->posture, (Vec2){shift->plan->bounds.high.x, 0});
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < physics->obstacle_count; i++) {
        if (!disc_holds(zone, physics->obstacles[i].centre)) continue;
        float gap = gap_to(physics->obstacles[i], head);
        if (gap >= least) continue;
        least = gap;
        nearest = i;
    }
    return nearest;
}

// It finishes the clearing that it has begun. Its `errand` is the middle of that, and `store` the radius.
static int choose_rock(const Shift *shift) {
    const Terrain *terrain = &shift->universe->terrain;
    Labour *labour = &shift->self->labour;
    Vec2 home = shift->self->orders.home;
    int rock = labour->stage ? nearest_rock(shift, (Disc){labour->errand, labour->store}) : -1;
    if (rock >= 0 || (!labour->stage && !shift_every(shift, 10) && labour->stage_ticks > 1)) return rock;
    float least = INFINITY;
    for (const Feature *spring = terrain->features; spring < terrain->features + terrain->count; spring++) {
        float distance = vec2_distance(spring->disc.centre, home) +
                         (map_is_buried(shift->universe, spring) ? 0 : PHYSICS_REACH);
        // Rock round a spring that is open already, as in a cleft, stays until the digger is brought to it.
        bool is_wanted =
            distance < PHYSICS_REACH || vec2_within(spring->disc.centre, home, HOME_REACH + CLEARING);
        int found = spring->kind == FEATURE_SPRING && is_wanted && distance < least
                        ? nearest_rock(shift, (Disc){spring->disc.centre, CLEARING})
                        : -1;
        if (found < 0) continue;
        least = distance;
        rock = found;
        labour->errand = spring->disc.centre;
        labour->store = CLEARING;
    }
    if (rock < 0) {
        labour->errand = home;
        labour->store = shift->universe->physics.water.dish_radius > 0 ? HOME_REACH + 3 * shift->plan->radius
                                                                       : PHYSICS_REACH;
        rock = nearest_rock(shift, (Disc){home, labour->store});
    }
    labour->stage = rock >= 0;
    return rock;
}

// A swift body can drive itself onto a small rock, and then neither bite it nor back off.
static bool is_impaled_on(const Shift *shift, Disc rock) {
    return gap_to(rock, shift_position(shift)) < shift->plan->girth / 2;
}

static int impaling_rock(const Shift *shift) {
    const Physics *physics = &shift->universe->physics;
    int rock = physics->obstacle_count - 1;
    while (rock >= 0 && !is_impaled_on(shift, physics->obstacles[rock])) rock--;
    return rock;
}

static float teeth_on(const Shift *shift, Disc rock) {
    if (is_impaled_on(shift, rock)) return GLANCING_SHARE * shift->plan->strength[ORGAN_TOOTH];
    float teeth = 0;
    for (int slot = 0; slot < shift->plan->count; slot++) {
        const Organ *organ = &shift->plan->organs[slot];
        if (organ->kind == ORGAN_TOOTH && organ->outward.x > 0 &&
            gap_to(rock, shift_organ_position(shift, slot)) < TOOTH_REACH)
            teeth += organ->strength * sqrtf(organ->outward.x);
    }
    return teeth;
}

// Teeth cut only as hard as the tails press them on.
static int grind(const Shift *shift, Disc *rock) {
    Labour *labour = &shift->self->labour;
    Vec2 toward = vec2_unit(vec2_sub(rock->centre, shift_position(shift)));
    float teeth = teeth_on(shift, *rock);
    float squarely = max_float(vec2_dot(toward, shift->self->posture.heading), GLANCING_SHARE);
    float pressed = shift->plan->gait.thrust * squarely / THRUST_A_TOOTH;
    float bite = shift_scarcer(teeth, pressed) * lerp(SOFT_BITE, 1, shift->plan->stiffness);
    labour->working = bite > 0;
    if (!labour->working) return TRAVEL;
    float ground =
        min_float(GRIND_A_TOOTH * bite * shift->pace * GRIND_TICKS * TICK_SECONDS, rock->radius - CRUMB / 2);
    rock->radius -= ground;
    labour->done += (double)ground;
    labour->target = vec2_along(rock->centre, toward, -rock->radius);
    if (shift_every(shift, 4 * GRIND_TICKS)) events_add(shift->tick.events, EVENT_GRIND, labour->target);
    if (shift->plan->stiffness < 0.3f && min_float(teeth, pressed) > 0.7f * max_float(teeth, pressed))
        return SOFT;
    return teeth < pressed ? FEW_TEETH : WEAK_PUSH;
}

static const char *lacks(const Plan *plan) {
    bool has_teeth = false;
    for (int slot = 0; slot < plan->count; slot++)
        has_teeth |= plan->organs[slot].kind == ORGAN_TOOTH && plan->organs[slot].outward.x > 0;
    if (!has_teeth) return "No teeth in front: it needs Shells on its right rim.";
    return plan->gait.thrust > 0 ? nullptr
                                 : "Nothing presses its teeth on: it needs Muscles on its left rim.";
}

static Course work(Shift *shift) {
    Physics *physics = &shift->universe->physics;
    int index = shift->self->lifted ? -1 : impaling_rock(shift);
    if (index < 0) index = choose_rock(shift);
    if (index < 0) return idling_course(shift);
    Disc *rock = &physics->obstacles[index];
    Vec2 away = vec2_unit(vec2_sub(shift_position(shift), rock->centre));
    Labour *labour = &shift->self->labour;
    if (labour->working || labour->credit > PATIENCE + RETREAT) labour->credit = 0;
    if (labour->credit > PATIENCE) {
        labour->credit += TICK_SECONDS;
        return (Course){vec2_along(shift_position(shift), away, 2 * shift->plan->radius),
                        .drift = vec2_scale(away, 6), .hindrance = TRAVEL};
    }
    if (gap_to(*rock, shift_position(shift)) > shift->plan->radius + 12) {
        labour->working = false;
        return (Course){vec2_along(rock->centre, away, rock->radius + shift->plan->girth),
                        .hindrance = TRAVEL};
    }
    labour->credit += TICK_SECONDS;
    Course course = {rock->centre, .presses = true, .hindrance = UNHINDERED};
    if (!shift_every(shift, GRIND_TICKS)) return course;
    if (teeth_on(shift, *rock) == 0) // another may be in the way
        rock = &physics->obstacles[nearest_rock(shift, (Disc){rock->centre, PHYSICS_REACH})];
    course.hindrance = grind(shift, rock);
    if (rock->radius < CRUMB) *rock = physics->obstacles[--physics->obstacle_count];
    return course;
}

const Craft DIG_CRAFT = {
    work, lacks, "Drag me to a rock.",
    .hindrances = {[FEW_TEETH] = "Few teeth reach the rock: a broader front of Shells would help.",
                   [WEAK_PUSH] = "Its teeth are barely pressed on: more tails behind would help.",
                   [SOFT] = "It is too soft to bite hard: Shells inside would stiffen it.",
                   [TRAVEL] = "Its time goes on reaching the rock: a nimbler body would help."},
    .roams = true};
