// Motion at full rate. In each substep bodies coast, are pushed out of one another and of the terrain, and
// take that push into their velocity.
#include "physics/pressure.h"
#include "physics/solver.h"

constexpr float CLING_STIFFNESS = 800; // at full stickiness: units a second squared, for each unit of gap
constexpr float HAND_CORE = 0.7f;      // within this share of its reach, the hand's grip is complete

void motion_stir(Physics *physics, Hand hand, Cargo unstirred) {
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
            if (grip > 0 && !cargo_has(&bodies.cargo[i], &unstirred))
                bodies.velocity[i] = vec2_lerp(bodies.velocity[i], velocity, grip);
        }
    }
}

bool motion_is_below(const Physics *physics, float speed) {
    const Vec2 *velocity = physics->bodies.velocity;
    Span left = present_of(physics);
    for (; left.first + LANES <= left.end; left.first += LANES) {
        Vec2x4 four = vec2x4_load(velocity + left.first);
        if (mask_any(~(four.x * four.x + four.y * four.y < square(speed)))) return false;
    }
    while (left.first < left.end && vec2_length2(velocity[left.first]) < square(speed)) left.first++;
    return left.first == left.end;
}

// The wall and the edge of the water, for two bodies at a time. It has no calls, since one in a loop makes
// the browser's compiler keep all of that loop's vectors in memory.
typedef struct {
    float radius;
    float clear2; // within this of the origin, squared, no body can touch either
} Wall;

static Wall wall_of(const Physics *physics) {
    float radius = physics->water.dish_radius > 0 ? physics->water.dish_radius : 2 * PHYSICS_REACH;
    float clear = min_float(radius, PHYSICS_REACH) - BODY_MAX_RADIUS;
    return (Wall){radius, clear * fabsf(clear)};
}

static inline f32x4 confine(Wall wall, f32x4 position, const float *radius) {
    f32x4 limit =
        f32x4_max(wall.radius - (f32x4){radius[0], radius[0], radius[1], radius[1]}, f32x4_splat(1e-3f));
    position *= limit / f32x4_max(f32x4_sqrt(points_length2(position)), limit);
    return f32x4_min(f32x4_max(position, f32x4_splat(-PHYSICS_REACH)), f32x4_splat(PHYSICS_REACH));
}

// `pushed`, if contacts may make that of `velocity`; otherwise as much of it as they may.
static inline f32x4 restrain(f32x4 pushed, f32x4 velocity) {
    f32x4 limit2 = f32x4_max(points_length2(velocity), f32x4_splat(square(CONTACT_SPEED)));
    limit2 = f32x4_min(limit2, f32x4_splat(square(BODY_MAX_SPEED)));
    return pushed * f32x4_sqrt(limit2 / f32x4_max(points_length2(pushed), limit2));
}

// Four bodies, two to a vector.
typedef struct {
    f32x4 position[2], velocity[2];
} Four;

static inline bool any_longer(const f32x4 points[2], float limit2) {
    f32x4 low = points[0] * points[0];
    f32x4 high = points[1] * points[1];
    return mask_bits(points_x(low, high) + points_y(low, high) > limit2);
}

// Keeps bodies inside the wall, and takes whatever pushed them in this substep into their velocity.
static inline void settle(Four *four, Wall wall, const float *radius, const Vec2 *expected, float seconds) {
    if (any_longer(four->position, wall.clear2)) {
        for (int k = 0; k < 2; k++) four->position[k] = confine(wall, four->position[k], radius + 2 * k);
    }
    f32x4 pushed[2];
    for (int k = 0; k < 2; k++) {
        pushed[k] = four->velocity[k] + (four->position[k] - f32x4_load(expected + 2 * k)) * (1 / seconds);
    }
    if (any_longer(pushed, square(CONTACT_SPEED))) {
        for (int k = 0; k < 2; k++) pushed[k] = restrain(pushed[k], four->velocity[k]);
    }
    for (int k = 0; k < 2; k++) four->velocity[k] = pushed[k];
}

static inline void coast(Four *four, const Vec2 *thrust, Water water, float seconds) {
    f32x4 force[2] = {f32x4_load(thrust), f32x4_load(thrust + 2)};
    if (water.pull != 0) {
        for (int k = 0; k < 2; k++) {
            force[k] -= four->position[k] * (water.pull / f32x4_sqrt(points_length2(four->position[k]) + 1));
        }
    }
    for (int k = 0; k < 2; k++) {
        four->velocity[k] = (four->velocity[k] + force[k] * seconds) * (1 / (1 + water.drag * seconds));
        four->position[k] += four->velocity[k] * seconds;
    }
}

// One pass over the columns, which ends a substep, begins one, or does both.
[[gnu::always_inline]] static inline void sweep(const Physics *physics, float seconds, bool ends,
                                                bool begins) {
    const Bodies bodies = physics->bodies;
    const Water water = physics->water;
    Vec2 *expected = physics->solver->work->expected;
    Wall wall = wall_of(physics);
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += LANES) {
        Four four;
        for (int k = 0; k < 2; k++) {
            four.position[k] = f32x4_load(bodies.position + i + 2 * k);
            four.velocity[k] = f32x4_load(bodies.velocity + i + 2 * k);
            if (ends) continue;
            f32x4_store(bodies.before + i + 2 * k, four.position[k]);
            // Adding and taking away rounds a dying speed to zero, before it turns into a slow subnormal.
            four.velocity[k] = four.velocity[k] + 1e-10f - 1e-10f;
        }
        if (ends) settle(&four, wall, bodies.radius + i, expected + i, seconds);
        if (begins) coast(&four, bodies.thrust + i, water, seconds);
        for (int k = 0; k < 2; k++) {
            f32x4_store(bodies.position + i + 2 * k, four.position[k]);
            f32x4_store(bodies.velocity + i + 2 * k, four.velocity[k]);
            if (begins) f32x4_store(expected + i + 2 * k, four.position[k]);
        }
    }
}

[[gnu::noinline]] static void begin_first_substep(const Physics *physics, float seconds) {
    sweep(physics, seconds, false, true);
}

[[gnu::noinline]] static void begin_next_substep(const Physics *physics, float seconds) {
    sweep(physics, seconds, true, true);
}

[[gnu::noinline]] static void end_last_substep(const Physics *physics, float seconds) {
    sweep(physics, seconds, true, false);
}

// Ghosts pass through rock, and held bodies stay where they are.
static int find_shore(const Physics *physics) {
    Work *work = physics->solver->work;
    const Bodies *bodies = &physics->bodies;
    int rocky_count = solids_find_rocky(&work->solids, bodies, present_of(physics), work->list);
    int count = 0;
    for (int k = 0; k < rocky_count; k++) {
        int body = work->list[k];
        if (!(physics->solver->marks[body].flags & ~MARK_PERMEABLE))
            count += solids_approach(&work->solids, bodies, body, &work->shore[count]);
    }
    return count;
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

static Strain run_substeps(const Physics *physics, int shore_count, float firmness) {
    Work *work = physics->solver->work;
    int substeps = physics->solver->substeps;
    float seconds = TICK_SECONDS / (float)substeps;
    // A crowd with nowhere to go would boil if every pass tried to undo its overlaps in full.
    Material material = {.stiffness =
                             firmness * lerp(1, 0.4f, smoothstep(0.06f, 0.25f, usual_depth(physics->solver))),
                         .cling = physics->water.stickiness * CLING_STIFFNESS * square(seconds)};
    Strain strain = {};
    begin_first_substep(physics, seconds);
    for (int substep = 1; substep <= substeps; substep++) {
        strain = contacts_solve(&work->contacts, material);
        solids_keep_off(&work->solids, &physics->bodies, work->shore, shore_count);
        hold_still(physics);
        if (substep < substeps) begin_next_substep(physics, seconds);
    }
    end_last_substep(physics, seconds);
    return strain;
}

static void follow_pressure(Physics *physics, int shore_count) {
    Work *work = physics->solver->work;
    pressure_carry(physics);
    solids_keep_off(&work->solids, &physics->bodies, work->shore, shore_count);
    const Bodies bodies = physics->bodies;
    Wall wall = wall_of(physics);
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += 2) {
        f32x4_store(bodies.position + i, confine(wall, f32x4_load(bodies.position + i), bodies.radius + i));
    }
}

Strain motion_advance(Physics *physics, float firmness) {
    const Bodies *bodies = &physics->bodies;
    Work *work = physics->solver->work;
    int shore_count = find_shore(physics);
    Vec2 *held_velocity = (Vec2 *)work->scratch;
    for (int k = 0; k < work->held_count; k++) {
        held_velocity[k] = bodies->velocity[work->held[k]];
        bodies->velocity[work->held[k]] = (Vec2){};
    }
    Strain strain = run_substeps(physics, shore_count, firmness);
    if (physics->solver->pressure.ticks_left > 0) follow_pressure(physics, shore_count);
    hold_still(physics);
    for (int k = 0; k < work->held_count; k++) bodies->velocity[work->held[k]] = held_velocity[k];
    return strain;
}
