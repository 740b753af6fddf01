// Motion at full rate. In each substep bodies coast, are pushed out of one another and of the terrain, and
// take that push into their velocity.
#include "physics/solver.h"

#include <string.h>

// Contacts may stop a body or turn it, but speed it up only to this. Otherwise a deep overlap would explode.
constexpr float CONTACT_SPEED = 6;
constexpr float CLING_STIFFNESS = 800; // at full stickiness: units a second squared, for each unit of gap
constexpr float HAND_CORE = 0.7f;      // within this share of its reach, the hand's grip is complete

void motion_stir(Physics *physics, Hand hand) {
    if (hand.reach <= 0) return;
    const Bodies bodies = physics->bodies;
    Vec2 from = vec2_along(hand.position, hand.velocity, -TICK_SECONDS);
    Vec2 middle = vec2_lerp(from, hand.position, 0.5f);
    float bound2 = square(hand.reach + vec2_distance(from, middle));
    Vec2 velocity = vec2_limit(hand.velocity, BODY_MAX_SPEED);
    for (int first = physics->solver->sleeper_count; first < bodies.count; first += LANES) {
        Vec2x4 at = vec2x4_load(bodies.position + first);
        f32x4 dx = at.x - middle.x;
        f32x4 dy = at.y - middle.y;
        if (!mask_any(dx * dx + dy * dy < bound2)) continue;
        for (int i = first; i < min_int(first + LANES, bodies.count); i++) {
            Vec2 nearest =
                vec2_lerp(from, hand.position, segment_share(from, hand.position, bodies.position[i]));
            float grip = smoothstep(1, HAND_CORE, vec2_distance(nearest, bodies.position[i]) / hand.reach);
            if (grip > 0) bodies.velocity[i] = vec2_lerp(bodies.velocity[i], velocity, grip);
        }
    }
}

// Within this of the origin, squared, no body can touch the wall or the edge of the water.
static float clear_water2(const Physics *physics) {
    float wall = physics->water.dish_radius > 0 ? physics->water.dish_radius : PHYSICS_REACH;
    wall = min_float(wall, PHYSICS_REACH) - BODY_MAX_RADIUS;
    return wall > 0 ? square(wall) : -1;
}

static void confine_two(const Physics *physics, int first) {
    const Bodies *bodies = &physics->bodies;
    for (int i = first; i < first + 2; i++) {
        bodies->position[i] =
            solids_confine(&physics->solver->work->solids, bodies->position[i], bodies->radius[i]);
    }
}

// One pass over the columns, which ends a substep, begins one, or does both.
[[gnu::always_inline]] static inline void sweep(const Physics *physics, float seconds, bool ends,
                                                bool begins) {
    const Bodies bodies = physics->bodies;
    Vec2 *expected = physics->solver->work->expected;
    float clear2 = clear_water2(physics);
    float damping = 1 / (1 + physics->water.drag * seconds);
    float pull = physics->water.pull;
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += 2) {
        f32x4 position = f32x4_load(bodies.position + i);
        f32x4 velocity = f32x4_load(bodies.velocity + i);
        f32x4 distance2 = points_length2(position);
        if (ends) {
            if (mask_any(distance2 > clear2)) {
                confine_two(physics, i);
                position = f32x4_load(bodies.position + i);
            }
            f32x4 pushed = velocity + (position - f32x4_load(expected + i)) * (1 / seconds);
            f32x4 speed2 = points_length2(pushed);
            if (mask_any(speed2 > square(CONTACT_SPEED))) {
                f32x4 limit2 = f32x4_max(points_length2(velocity), f32x4_splat(square(CONTACT_SPEED)));
                limit2 = f32x4_min(limit2, f32x4_splat(square(BODY_MAX_SPEED)));
                pushed *= f32x4_sqrt(limit2 / f32x4_max(speed2, limit2));
            }
            velocity = pushed;
        }
        if (begins) {
            f32x4 force = f32x4_load(bodies.thrust + i);
            if (pull != 0) force -= position * (pull / f32x4_sqrt(distance2 + 1));
            // Adding and taking away rounds a dying speed to zero, before it turns into a slow subnormal.
            velocity = (velocity + force * seconds) * damping + 1e-10f - 1e-10f;
            position += velocity * seconds;
            f32x4_store(bodies.position + i, position);
            f32x4_store(expected + i, position);
        }
        f32x4_store(bodies.velocity + i, velocity);
    }
}

// The bodies near rock, each with the last place where it was known to be clear of it.
typedef struct {
    int count;
    int *body;
    Vec2 *clear;
} Shore;

static Shore find_shore(const Physics *physics) {
    Work *work = physics->solver->work;
    Shore shore = {.body = work->list, .clear = (Vec2 *)work->scratch};
    int near_count = solids_find_near(&work->solids, &physics->bodies, present_of(physics), shore.body);
    for (int k = 0; k < near_count; k++) {
        int body = shore.body[k];
        if (physics->solver->marks[body].flags & MARK_GHOST) continue;
        shore.clear[shore.count] = physics->bodies.position[body];
        shore.body[shore.count++] = body;
    }
    return shore;
}

static void keep_off_rocks(const Physics *physics, Shore shore) {
    const Bodies *bodies = &physics->bodies;
    for (int k = 0; k < shore.count; k++) {
        int i = shore.body[k];
        shore.clear[k] = bodies->position[i] = solids_slide(&physics->solver->work->solids, shore.clear[k],
                                                             bodies->position[i], bodies->radius[i]);
    }
}

// Held bodies go through the same loops as the rest, and are then put back.
static void hold_still(const Physics *physics) {
    const Work *work = physics->solver->work;
    const Bodies bodies = physics->bodies;
    for (int k = 0; k < work->held_count; k++) {
        int i = work->held[k];
        bodies.position[i] = work->expected[i] = bodies.before[i];
        bodies.velocity[i] = (Vec2){};
    }
}

static Strain run_substeps(const Physics *physics, Shore shore) {
    Work *work = physics->solver->work;
    int substeps = physics->solver->substeps;
    float seconds = TICK_SECONDS / (float)substeps;
    Contacts contacts = {physics->bodies.position, work->solid,
                         physics->water.stickiness * CLING_STIFFNESS * square(seconds)};
    Strain strain = {};
    sweep(physics, seconds, false, true);
    for (int substep = 1; substep <= substeps; substep++) {
        Strain loose = contacts_solve(contacts, &work->loose_pairs);
        strain = contacts_solve(contacts, &work->pairs);
        strain = (Strain){strain.squares + loose.squares, strain.fourths + loose.fourths};
        keep_off_rocks(physics, shore);
        hold_still(physics);
        if (substep < substeps) sweep(physics, seconds, true, true);
    }
    sweep(physics, seconds, true, false);
    return strain;
}

static void follow_pressure(Physics *physics, Shore shore) {
    pressure_carry(physics);
    keep_off_rocks(physics, shore);
    float clear2 = clear_water2(physics);
    for (int i = physics->solver->sleeper_count; i < physics->bodies.count; i += 2) {
        if (mask_any(points_length2(f32x4_load(physics->bodies.position + i)) > clear2))
            confine_two(physics, i);
    }
}

Strain motion_advance(Physics *physics) {
    const Bodies *bodies = &physics->bodies;
    Work *work = physics->solver->work;
    Span present = present_of(physics);
    memcpy(bodies->before + present.first, bodies->position + present.first,
           (size_t)(present.end - present.first) * sizeof(Vec2));

    Shore shore = find_shore(physics);
    Vec2 *held_velocity = shore.clear + shore.count;
    for (int k = 0; k < work->held_count; k++) held_velocity[k] = bodies->velocity[work->held[k]];
    hold_still(physics);
    Strain strain = run_substeps(physics, shore);
    if (physics->solver->pressure.ticks_left > 0) follow_pressure(physics, shore);
    hold_still(physics);
    for (int k = 0; k < work->held_count; k++) bodies->velocity[work->held[k]] = held_velocity[k];
    return strain;
}
