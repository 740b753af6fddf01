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

// Turns the shapes of a body's slots into places in the water.
typedef struct {
    Vec2 origin;
    Vec2 axes[4]; // one for each part of a Shapes
} Pose;

static Pose pose_of(const Posture *posture) {
    float size = 1 + posture->swell;
    Vec2 aside = vec2_perp(posture->heading);
    return (Pose){posture->position,
                  {vec2_turn((Vec2){size + posture->squash.x, posture->squash.y}, posture->heading),
                   vec2_turn((Vec2){posture->squash.y, size - posture->squash.x}, posture->heading),
                   vec2_scale(aside, posture->wave.x), vec2_scale(aside, posture->wave.y)}};
}

static inline Vec2x4 pose_places(const Pose *pose, const Shapes *shapes) {
    const Vec2 *axes = pose->axes;
    f32x4 x = shapes->place.x, y = shapes->place.y, u = shapes->wave.x, v = shapes->wave.y;
    return (Vec2x4){x * axes[0].x + y * axes[1].x + (u * axes[2].x + v * axes[3].x) + pose->origin.x,
                    x * axes[0].y + y * axes[1].y + (u * axes[2].y + v * axes[3].y) + pose->origin.y};
}

// For what does not ride the wave.
static Vec2 pose_place(const Pose *pose, Vec2 place) {
    return vec2_along(vec2_along(pose->origin, pose->axes[0], place.x), pose->axes[1], place.y);
}

// Four slots, as `feel` leaves them for `follow`.
typedef struct {
    i32x4 bodies; // NO_MEMBER where there is no cell, or a loose one
    Vec2x4 aims;  // the part of each dent that lingers, less where its cell is
} Felt;

// What the dented cells add to the fit, in the body's own frame.
typedef struct {
    mat3s weight;
    Twist pull;
    Vec2 squeeze;
} Dents;

// The same, with a lane for each of four slots.
typedef struct {
    f32x4 weight, inertia, torque;
    Vec2x4 moment, pull, squeeze;
} DentSums;

static inline void add_dents(DentSums *sums, Vec2x4 place, Vec2x4 offset, Vec2 heading) {
    f32x4 depth2 = offset.x * offset.x + offset.y * offset.y;
    f32x4 share = MOST_DENT / f32x4_sqrt(f32x4_max(depth2, f32x4_splat(square(MOST_DENT))));
    f32x4 weight = f32x4_select(depth2 < square(FELT), (f32x4){}, depth2 * share * share);
    f32x4 x = (offset.x * heading.x + offset.y * heading.y) * share * weight;
    f32x4 y = (offset.y * heading.x - offset.x * heading.y) * share * weight;
    sums->weight += weight;
    sums->inertia += weight * (place.x * place.x + place.y * place.y);
    sums->torque += place.x * y - place.y * x;
    sums->moment = (Vec2x4){sums->moment.x + weight * place.x, sums->moment.y + weight * place.y};
    sums->pull = (Vec2x4){sums->pull.x + x, sums->pull.y + y};
    sums->squeeze = (Vec2x4){sums->squeeze.x + (x * place.x - y * place.y),
                             sums->squeeze.y + (x * place.y + y * place.x)};
}

static Dents total_dents(const DentSums *sums, float firmness) {
    float weight = f32x4_sum(sums->weight), x = f32x4_sum(sums->moment.x), y = f32x4_sum(sums->moment.y);
    mat3s levers = {{{weight, 0, -y}, {0, weight, x}, {-y, x, f32x4_sum(sums->inertia)}}};
    Twist pull = {f32x4_sum(sums->pull.x), f32x4_sum(sums->pull.y), f32x4_sum(sums->torque)};
    Vec2 squeeze = {f32x4_sum(sums->squeeze.x), f32x4_sum(sums->squeeze.y)};
    return (Dents){glms_mat3_scale(levers, firmness), glms_vec3_scale(pull, firmness),
                   vec2_scale(squeeze, firmness)};
}

static inline bool is_loose(const Shift *shift, int body) {
    return body != NO_MEMBER && (universe_cells(shift->universe)[body].flags & CELL_UNDER);
}

static inline i32x4 set_bodies(const Shift *shift, int first) {
    i32x4 bodies = i32x4_load(shift->members + first) | (LANE_INDEX >= shift->plan->count - first);
    for (int lane = 0; shift->any_loose && lane < LANES; lane++) {
        if (is_loose(shift, bodies[lane])) bodies[lane] = NO_MEMBER;
    }
    return bodies;
}

// Notes how far each cell lies from its place.
static Dents feel(const Shift *shift, Felt *felt) {
    const Plan *plan = shift->plan;
    const Posture *posture = &shift->self->posture;
    const Vec2 *position = shift->universe->physics.bodies.position;
    const Pose pose = pose_of(posture);
    DentSums sums = {};
    for (int four = 0; four < plan_fours(plan); four++) {
        i32x4 bodies = set_bodies(shift, LANES * four), is_set = bodies >= 0, from = bodies & is_set;
        f32x4 low = points_load(position + from[0], position + from[1]);
        f32x4 high = points_load(position + from[2], position + from[3]);
        Vec2x4 at = {points_x(low, high), points_y(low, high)};
        Vec2x4 place = pose_places(&pose, &plan->shapes[four]);
        Vec2x4 offset = {f32x4_select(is_set, at.x - place.x, (f32x4){}),
                         f32x4_select(is_set, at.y - place.y, (f32x4){})};
        felt[four] = (Felt){bodies, {offset.x * LINGER - at.x, offset.y * LINGER - at.y}};
        if (mask_any(offset.x * offset.x + offset.y * offset.y >= square(FELT)))
            add_dents(&sums, plan->shapes[four].place, offset, posture->heading);
    }
    return total_dents(&sums, FIRMNESS + FIRMNESS_A_CELL * (float)plan->count);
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

static void advance(Organism *self, Vec2 drift, const Dents *dents, float seconds) {
    Posture *posture = &self->posture;
    drift = posture_inward(posture, drift);
    Twist velocity = glms_vec3_add(self->motion.stroke, (Twist){drift.x, drift.y, 0});
    Twist step = fit(&self->plan->gait, glms_vec3_scale(velocity, seconds), dents);
    Vec2 moved = vec2_limit(vec2_turn((Vec2){step.x, step.y}, posture->heading), MOST_SPEED * seconds);
    float most_turn = min_float(MOST_SPEED / 2 * seconds / self->plan->radius, 0.15f);
    posture->position = glms_vec2_clamp(vec2_add(posture->position, moved), -PHYSICS_REACH, PHYSICS_REACH);
    posture->heading = nudged(posture->heading, clamp(step.z, -most_turn, most_turn));
    self->motion.velocity = vec2_scale(moved, roundf(1 / seconds));
}

// The whole body gives under a push, stretches as it hurries, and rings like a jelly. Bones stop all three.
static void wobble(Organism *self, const Dents *dents, float seconds) {
    const Plan *plan = self->plan;
    Exertion *motion = &self->motion;
    float most = min_float(MOST_SQUASH, MOST_SQUASH_UNITS / plan->radius) * (1 - 0.8f * plan->stiffness);
    float give = 4 / (plan->gait.drag.m00 * plan->gait.spread2);
    Vec2 wanted =
        vec2_limit(vec2_along((Vec2){0.25f * most * motion->effort, 0}, dents->squeeze, give), most);
    Vec2 spring = vec2_scale(vec2_sub(wanted, self->posture.squash), square(JELLY_RATE));
    motion->squash_rate =
        vec2_along(motion->squash_rate, vec2_along(spring, motion->squash_rate, -JELLY_DAMPING), seconds);
    self->posture.squash =
        vec2_limit(vec2_along(self->posture.squash, motion->squash_rate, seconds), 1.3f * most);
}

// A wave runs from head to tail, quicker as the body works harder. Its standing half bends it into a turn.
static void undulate(Organism *self, float seconds) {
    Exertion *motion = &self->motion;
    float quickness = lerp(2.5f, 11, motion->effort) * min_float(sqrtf(9 / self->plan->radius), 1.3f);
    motion->beat = nudged(motion->beat, -quickness * seconds);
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

static void follow(const Shift *shift, const Pose pose, const Felt *felt) {
    const Plan *plan = shift->plan;
    Vec2 *velocity = shift->universe->physics.bodies.velocity;
    // The drag takes its share back.
    float stride = (float)shift->stride;
    float to_velocity = (TICKS_PER_SECOND + shift->universe->physics.water.drag * (stride + 1) / 2) / stride;
    for (int four = 0; four < plan_fours(plan); four++) {
        Vec2x4 place = pose_places(&pose, &plan->shapes[four]);
        f32x4 x = (place.x + felt[four].aims.x) * to_velocity,
              y = (place.y + felt[four].aims.y) * to_velocity;
        Vec2 wanted[LANES];
        f32x4_store(wanted, __builtin_shufflevector(x, y, 0, 4, 1, 5));
        f32x4_store(wanted + 2, __builtin_shufflevector(x, y, 2, 6, 3, 7));
        for (int lane = 0; lane < LANES; lane++) {
            int body = felt[four].bodies[lane];
            if (body != NO_MEMBER) velocity[body] = wanted[lane];
        }
    }
}

// Returns whether the cell is there, at that size.
static bool glide(const Shift *shift, int body, Disc goal) {
    const Bodies *bodies = &shift->universe->physics.bodies;
    Vec2 way = vec2_sub(goal.centre, bodies->position[body]);
    bodies->velocity[body] =
        vec2_add(shift->self->motion.velocity, vec2_limit(vec2_scale(way, GLIDE_RATE), GLIDE_SPEED));
    float growth = goal.radius - bodies->radius[body];
    float most = RESIZE_A_TICK * (float)shift->stride; // it is a ghost, so nothing feels the haste
    bodies->radius[body] += clamp(growth, -most, most);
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
        if (!is_loose(shift, body)) continue;
        Vec2x4 places = pose_places(pose, &shift->plan->shapes[slot / LANES]);
        Disc goal = {{places.x[slot % LANES], places.y[slot % LANES]}, MEMBER_RADIUS};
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
        (void)glide(shift, body, (Disc){pose_place(pose, place), CARGO_RADIUS});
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
    Felt felt[DRAWING_MOST_CELLS / LANES + 1];
    if (self->awake) {
        Dents dents = feel(shift, felt);
        advance(self, drift, &dents, shift_seconds(shift));
        wobble(self, &dents, shift_seconds(shift));
        undulate(self, shift_seconds(shift));
        throb(shift, throbs);
    }
    Pose pose = pose_of(&self->posture);
    if (self->awake) follow(shift, pose, felt);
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
