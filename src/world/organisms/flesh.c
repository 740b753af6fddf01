#include "world/organisms/flesh.h"

#include "world/organisms/members.h"

constexpr float LINGER = 0.72f; // the share of a dent that is left after a tick
constexpr float FELT = 0.05f;   // the least dent that counts as a push
constexpr float MOST_DENT = 3;  // that counts
constexpr float FIRMNESS = 8;   // the weight of a cell that is pushed one unit, against the water's drag
constexpr float FIRMNESS_A_CELL = 0.5f; // a larger body pushes harder, and must not be dented deeper
constexpr float MOST_SPEED = 100;
constexpr float GLIDE_RATE = 9, GLIDE_SPEED = 80; // of a loose cell toward its place
constexpr float SETTLED_WITHIN = 0.4f;
constexpr float JELLY_RATE = 13, JELLY_DAMPING = 5; // radians a second, and a second
constexpr float MOST_SQUASH = 0.17f, MOST_SQUASH_UNITS = 2.2f;
constexpr float CARGO_RADIUS = 0.6f, RESIZE_A_TICK = 0.015f;

// Turns a slot's `shape` into its place in the water.
typedef struct {
    f32x4 axes, waves; // two vectors each, for the two halves of a shape
    Vec2 origin;
} Pose;

static Pose pose_of(const Posture *posture) {
    float size = 1 + posture->swell;
    Vec2 x = vec2_turn((Vec2){size + posture->squash.x, posture->squash.y}, posture->heading);
    Vec2 y = vec2_turn((Vec2){posture->squash.y, size - posture->squash.x}, posture->heading);
    Vec2 aside = vec2_perp(posture->heading), wave = posture->wave;
    return (Pose){{x.x, x.y, y.x, y.y},
                  {aside.x * wave.x, aside.y * wave.x, aside.x * wave.y, aside.y * wave.y},
                  posture->position};
}

static inline Vec2 pose_place(const Pose *pose, f32x4 shape) {
    f32x4 halves = pose->axes * __builtin_shufflevector(shape, shape, 0, 0, 1, 1) +
                   pose->waves * __builtin_shufflevector(shape, shape, 2, 2, 3, 3);
    halves += __builtin_shufflevector(halves, halves, 2, 3, 0, 1);
    return (Vec2){pose->origin.x + halves[0], pose->origin.y + halves[1]};
}

// What the dented cells add to the fit, in the body's own frame.
typedef struct {
    mat3s weight;
    Twist pull;
    Vec2 squeeze;
} Dents;

static void add_dent(Dents *dents, Vec2 place, Vec2 dent, float firmness) {
    dent = vec2_limit(dent, MOST_DENT);
    float weight = firmness * vec2_length2(dent);
    mat3s lever = {{{1, 0, -place.y}, {0, 1, place.x}, {-place.y, place.x, vec2_length2(place)}}};
    for (int column = 0; column < 3; column++)
        dents->weight.col[column] = glms_vec3_muladds(lever.col[column], weight, dents->weight.col[column]);
    dents->pull = glms_vec3_muladds((Twist){dent.x, dent.y, vec2_cross(place, dent)}, weight, dents->pull);
    dents->squeeze = vec2_along(dents->squeeze, vec2_turn(dent, place), weight);
}

static inline bool is_set(const Shift *shift, int body) {
    return body >= 0 && !(shift->any_loose && (universe_cells(shift->universe)[body].flags & CELL_UNDER));
}

// Notes how far each cell lies from its place.
static Dents feel(const Shift *shift, Vec2 *offsets) {
    const Plan *plan = shift->plan;
    const Posture *posture = &shift->self->posture;
    const Vec2 *position = shift->universe->physics.bodies.position;
    Pose pose = pose_of(posture);
    Dents dents = {};
    for (int slot = 0; slot < plan->count; slot++) {
        int body = shift->members[slot];
        if (!is_set(shift, body)) continue;
        offsets[slot] = vec2_sub(position[body], pose_place(&pose, plan->shape[slot]));
        if (vec2_length2(offsets[slot]) < square(FELT)) continue;
        add_dent(&dents, plan->organs[slot].place, posture_inward(posture, offsets[slot]),
                 FIRMNESS + FIRMNESS_A_CELL * (float)plan->count);
    }
    return dents;
}

// The step that best suits both the water and the dents. Counting their weight twice keeps it from jittering.
static Twist fit(const Gait *gait, Twist unhindered, const Dents *dents) {
    if (dents->weight.m00 == 0) return unhindered;
    mat3s resistance = gait->drag;
    for (int column = 0; column < 3; column++)
        resistance.col[column] = glms_vec3_muladds(dents->weight.col[column], 2, resistance.col[column]);
    return glms_mat3_mulv(glms_mat3_inv(resistance),
                          glms_vec3_add(glms_mat3_mulv(gait->drag, unhindered), dents->pull));
}

// A unit vector turned by a small angle.
static Vec2 nudged(Vec2 direction, float angle) {
    return vec2_unit(vec2_along(direction, vec2_perp(direction), angle));
}

static void advance(Organism *self, Vec2 drift, const Dents *dents) {
    Posture *posture = &self->posture;
    drift = posture_inward(posture, drift);
    Twist velocity = glms_vec3_add(self->motion.stroke, (Twist){drift.x, drift.y, 0});
    Twist step = fit(&self->plan->gait, glms_vec3_scale(velocity, TICK_SECONDS), dents);
    Vec2 moved = vec2_limit(vec2_turn((Vec2){step.x, step.y}, posture->heading), MOST_SPEED * TICK_SECONDS);
    float most_turn = min_float(MOST_SPEED / 2 * TICK_SECONDS / self->plan->radius, 0.15f);
    posture->position = glms_vec2_clamp(vec2_add(posture->position, moved), -PHYSICS_REACH, PHYSICS_REACH);
    posture->heading = nudged(posture->heading, clamp(step.z, -most_turn, most_turn));
    self->motion.velocity = vec2_scale(moved, TICKS_PER_SECOND);
}

// The whole body gives under a push, stretches as it hurries, and rings like a jelly. Bones stop all three.
static void wobble(Organism *self, const Dents *dents) {
    const Plan *plan = self->plan;
    Exertion *motion = &self->motion;
    float most = min_float(MOST_SQUASH, MOST_SQUASH_UNITS / plan->radius) * (1 - 0.8f * plan->stiffness);
    float give = 4 / (plan->gait.drag.m00 * plan->gait.spread2);
    Vec2 wanted =
        vec2_limit(vec2_along((Vec2){0.25f * most * motion->effort, 0}, dents->squeeze, give), most);
    Vec2 spring = vec2_scale(vec2_sub(wanted, self->posture.squash), square(JELLY_RATE));
    motion->squash_rate = vec2_along(motion->squash_rate,
                                     vec2_along(spring, motion->squash_rate, -JELLY_DAMPING), TICK_SECONDS);
    self->posture.squash =
        vec2_limit(vec2_along(self->posture.squash, motion->squash_rate, TICK_SECONDS), 1.3f * most);
}

// A wave runs from head to tail, quicker as the body works harder. Its standing half bends it into a turn.
static void undulate(Organism *self) {
    Exertion *motion = &self->motion;
    float quickness = lerp(2.5f, 11, motion->effort) * min_float(sqrtf(9 / self->plan->radius), 1.3f);
    motion->beat = nudged(motion->beat, -quickness * TICK_SECONDS);
    Vec2 wanted = vec2_scale(motion->beat, lerp(0.25f, 1, motion->effort));
    wanted.x -= clamp(0.5f * motion->stroke.z, -0.8f, 0.8f);
    self->posture.wave = vec2_lerp(self->posture.wave, wanted, 0.3f);
}

// All that throb in one water keep the same time: lub, dub.
static void throb(const Shift *shift, bool throbs) {
    float beat = (float)(shift->universe->ticks % THROB_TICKS) / THROB_TICKS;
    float lub = smoothstep(0, 0.05f, beat) * smoothstep(0.2f, 0.05f, beat);
    float dub = smoothstep(0.18f, 0.24f, beat) * smoothstep(0.5f, 0.24f, beat);
    float wanted = throbs ? min_float(0.16f, 1.8f / shift->plan->radius) * (lub + 0.65f * dub) : 0;
    float *swell = &shift->self->posture.swell;
    *swell = fabsf(*swell - wanted) < 1e-4f ? wanted : lerp(*swell, wanted, 0.4f);
}

static void follow(const Shift *shift, const Pose *pose, const Vec2 *offsets) {
    const Bodies bodies = shift->universe->physics.bodies;
    float to_velocity = TICKS_PER_SECOND + shift->universe->physics.water.drag; // which takes its share back
    for (int slot = 0; slot < shift->plan->count; slot++) {
        int body = shift->members[slot];
        if (!is_set(shift, body)) continue;
        Vec2 goal = vec2_along(pose_place(pose, shift->plan->shape[slot]), offsets[slot], LINGER);
        bodies.velocity[body] = vec2_scale(vec2_sub(goal, bodies.position[body]), to_velocity);
    }
}

// Returns whether the cell is there, at that size.
static bool glide(const Shift *shift, int body, Disc goal) {
    const Bodies *bodies = &shift->universe->physics.bodies;
    Vec2 way = vec2_sub(goal.centre, bodies->position[body]);
    bodies->velocity[body] =
        vec2_add(shift->self->motion.velocity, vec2_limit(vec2_scale(way, GLIDE_RATE), GLIDE_SPEED));
    float growth = goal.radius - bodies->radius[body];
    bodies->radius[body] += clamp(growth, -RESIZE_A_TICK, RESIZE_A_TICK);
    // A cell that chases a turning or waving body trails it a little.
    float near = SETTLED_WITHIN + shift->self->motion.effort * 2.5f;
    return vec2_length2(way) < square(near) && fabsf(growth) < RESIZE_A_TICK;
}

static bool is_solid(const Shift *shift, int slot) {
    return shift->plan->organs[slot].open_faces && shift->self->motion.slip_ticks == 0 &&
           !shift->universe->rules->organisms.embedded;
}

static void gather_loose(const Shift *shift, const Pose *pose) {
    Universe *universe = shift->universe;
    for (int slot = 0; slot < shift->plan->count; slot++) {
        int body = shift->members[slot];
        if (body < 0 || is_set(shift, body)) continue;
        Disc goal = {pose_place(pose, shift->plan->shape[slot]), MEMBER_RADIUS};
        if (!glide(shift, body, goal) || shift->self->lifted) continue;
        universe_cells(universe)[body].flags &= (u8)~CELL_UNDER;
        physics_set_ghost(&universe->physics, body, false);
        physics_set_permeable(&universe->physics, body, !is_solid(shift, slot));
    }
}

// The two cells of each site circle one another.
static void jostle_cargo(const Shift *shift, const Pose *pose) {
    const Plan *plan = shift->plan;
    for (int held = 0; held < shift->self->cargo; held++) {
        int body = shift->members[plan->count + held];
        if (body < 0) continue;
        int site = held % plan->belly_sites;
        float turns = (float)((shift->self->ticks * (u32)(2 + site % 3) + 97 * (u32)site) % 600) / 600;
        Vec2 place = vec2_add(plan->belly[site],
                              vec2_polar(TAU * (site % 2 ? turns : -turns), held == site ? 0.55f : -0.55f));
        (void)glide(shift, body, (Disc){pose_place(pose, (f32x4){place.x, place.y}), CARGO_RADIUS});
    }
}

// Cells that wait for a refit cling round the body.
static void carry_spares(const Shift *shift) {
    int first = organism_first_spare(shift->self);
    for (int slot = first; slot < organism_slots(shift->self); slot++) {
        if (shift->members[slot] < 0) continue;
        Vec2 place = vec2_polar(2.39996f * (float)slot, shift->plan->radius + 1);
        (void)glide(shift, shift->members[slot],
                    (Disc){posture_place(&shift->self->posture, place), CARGO_RADIUS});
    }
}

void flesh_step(Shift *shift, Vec2 drift, bool throbs) {
    Organism *self = shift->self;
    Vec2 offsets[DRAWING_MOST_CELLS];
    if (self->awake) {
        Dents dents = feel(shift, offsets);
        advance(self, drift, &dents);
        wobble(self, &dents);
        undulate(self);
        throb(shift, throbs);
    }
    Pose pose = pose_of(&self->posture);
    if (self->awake) follow(shift, &pose, offsets);
    if (shift->any_loose) gather_loose(shift, &pose);
    if (self->cargo > 0) jostle_cargo(shift, &pose);
    if (self->next_plan) carry_spares(shift);
}

void flesh_update_rim(const Shift *shift) {
    for (int slot = 0; slot < shift->plan->count; slot++) {
        int body = shift->members[slot];
        if (body >= 0) physics_set_permeable(&shift->universe->physics, body, !is_solid(shift, slot));
    }
}
