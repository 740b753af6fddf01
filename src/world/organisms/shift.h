// One organism's tick, as its rules see it; and how a habitat says that a job is done in its water.
#pragma once

#include "world/core/universe.h"

typedef struct {
    Universe *universe;
    Organism *self;
    int index;
    const Plan *plan;
    int *members; // the body in each of its slots, or NO_MEMBER
    bool any_loose;
    float pace; // multiplies what its organs do
    Tick tick;
    Arena scratch;
    int stride; // the ticks that it stands for: see Wildlife.stride
} Shift;

constexpr int UNHINDERED = -1;
constexpr u32 THROB_TICKS = 96; // from one beat of a pump to the next

// Where a body wants to be. There is no brain beyond this: its organs do the rest.
typedef struct {
    Vec2 place;
    Vec2 facing;   // once it is there; zero for any way
    Vec2 drift;    // of the water that it is in
    float load;    // cells that it hauls, besides those in its belly
    float ease;    // 0 for all its strength, toward 1 for a dawdle
    bool hurries;  // it does not slow down as it arrives
    bool barges;   // it swims over any body that holds it back
    bool draught;  // a current turns it to `facing`, even if it cannot swim
    bool presses;  // it means to meet rock, so it neither steers round it nor thinks itself stuck
    bool throbs;   // its pumps are at work
    bool idle;     // it has no work
    int hindrance; // what this tick went on: a row of its craft's `hindrances`
} Course;

typedef struct Craft {
    // The job, once a tick. It adds what it achieves to `labour.done`.
    Course (*work)(Shift *shift);
    // Returns why a body cannot do it at all, or nullptr.
    const char *(*lacks)(const Plan *plan);
    // Optional: what the player can do for one that finds no work.
    const char *idle;
    // What would help, for each thing that its time can go on. There must be a first.
    const char *hindrances[HINDRANCES];
    bool roams; // whether it leaves its mould for clear water
} Craft;

static inline Vec2 shift_position(const Shift *shift) { return shift->self->posture.position; }

static inline float shift_strength(const Shift *shift, OrganKind kind) {
    return shift->plan->strength[kind] * shift->pace;
}

// For work that takes two things: a little under the scarcer, so that more of either always helps.
static inline float shift_scarcer(float a, float b) {
    return a > 0 && b > 0 ? a * b / sqrtf(sqrtf(square(a * a) + square(b * b))) : 0;
}

static inline float shift_seconds(const Shift *shift) { return (float)shift->stride * TICK_SECONDS; }

// Organisms take turns at slow work.
static inline bool shift_every(const Shift *shift, u32 ticks) {
    return (shift->universe->ticks + shift->self->serial) % ticks < (u32)shift->stride;
}

// Where one of its own cells really is.
static inline Vec2 shift_organ_position(const Shift *shift, int slot) {
    int body = shift->members[slot];
    return body < 0 ? shift_position(shift) : shift->universe->physics.bodies.position[body];
}

static inline bool shift_has_mouth_in(const Shift *shift, Disc disc) {
    for (int slot = 0; slot < shift->plan->count; slot++) {
        if (shift->plan->organs[slot].kind == ORGAN_MOUTH &&
            vec2_within(shift_organ_position(shift, slot), disc.centre, disc.radius))
            return true;
    }
    return false;
}

static inline void shift_begin_stage(const Shift *shift, u8 stage) {
    shift->self->labour.stage = stage;
    shift->self->labour.stage_ticks = 0;
}

// Readies `per_second` turns of work, and keeps a little in hand for a rush.
static inline void shift_earn(const Shift *shift, float per_second) {
    float *credit = &shift->self->labour.credit;
    *credit = min_float(*credit + per_second * TICK_SECONDS, 1 + 0.5f * per_second);
}
