// One body in the water. It starts as a mould, which fills with cells and then wakes.
//
// Its cells know their places in it by slot. The plan's own come first, then its belly's, and then those of
// the cells that it has gathered for its next plan.
#pragma once

#include "base/text.h"
#include "world/organisms/design/plan.h"
#include "world/organisms/jobs.h"

constexpr int HINDRANCES = 4; // that a job can tell apart

// How its drawing lies in the water.
typedef struct {
    Vec2 position;
    Vec2 heading; // a unit vector
    Vec2 squash;  // stretch along the body, and shear
    Vec2 wave;    // how much of each half of the swimming wave
    float swell;  // as a share of its size
} Posture;

typedef struct {
    Twist wish, stroke; // what its organs are asked for, and the velocity that they give
    Vec2 velocity;      // in the water, after all that it met
    Vec2 squash_rate;
    Vec2 beat;       // a unit vector that turns once in each stroke
    float effort;    // from 0 to 1, smoothed
    Vec2 shove;      // out of another body, or of a corner
    Vec2 touched_at; // by the hand that holds it
    int slip_ticks;  // for which it passes over other bodies
} Exertion;

// Finding the way.
typedef struct {
    Vec2 next;      // where it is making for, if rock is in the way
    int ticks_left; // until it looks again
    bool detours;   // whether `next` holds
    bool closed;    // no way is wide enough
    Vec2 milestone; // where its head was at the last look at its progress
    int wriggle_ticks;
    int caution; // how many times it has been stuck lately. Each makes it ask for a wider way
} Pathing;

typedef enum : u8 { GRIP_NONE, GRIP_TOUCHED, GRIP_LED, GRIP_COUNT } Grip; // of the hand

// What the player has told it.
typedef struct {
    JobKind job;
    Vec2 home;     // where it was planted, or last put
    Vec2 route[2]; // for a job between two places
    bool has_route;
    Kind picks; // for a job that sorts; KIND_STEM until one is chosen
} Orders;

// How its job is going. A job uses these as it likes, within the ranges that fauna_archive.c gives.
typedef struct {
    bool employed; // it has found work
    bool working;  // and is at it, as opposed to on its way
    u8 stage;
    int stage_ticks;
    Vec2 target, errand;
    float credit, store;        // work that its organs are ready to do
    float power;                // what it adds by being there, where 1 is the ordinary amount
    double done, counted;       // ever, in the job's unit; and as of its last shift
    float rate;                 // of that, smoothed
    float hindered[HINDRANCES]; // the share of its recent time that went on each
} Labour;

// What only a wild one has. It goes by its habitat's instinct, and by no order of the player's.
typedef struct {
    bool is_wild;
    u8 species;     // which its habitat knows
    u32 generation; // 0 for one that was not born here
    u32 changes;    // of its drawing, since its species began
    float energy;   // toward its next bud
    float wounds;   // 1 is bitten through
    u32 quarry;     // the id or serial of what it is after
} Vitals;

typedef struct {
    u32 serial;
    Plan *plan;
    Plan *next_plan; // while it gathers the cells for a refit
    bool refit_is_free;
    bool awake;
    bool lifted; // clear of the physics, until there is room to set it down
    Grip grip;
    u32 ticks;             // since it woke
    int lacks[KIND_COUNT]; // to wake, or to refit
    int cargo;             // cells in its belly
    Posture posture;
    Exertion motion;
    Pathing pathing;
    Orders orders;
    Labour labour;
    Vitals vitals;
} Organism;

// The design that it is, or is turning into.
static inline const Plan *organism_design(const Organism *organism) {
    return organism->next_plan ? organism->next_plan : organism->plan;
}

static inline bool organism_serves_player(const Organism *organism) {
    return organism->awake && !organism->vitals.is_wild;
}

// Whether it follows the book's design of that name. A wild one follows none.
static inline bool organism_is_of(const Organism *organism, const char *design) {
    return !organism->vitals.is_wild && text_equals(organism_design(organism)->name, design);
}

static inline int organism_first_spare(const Organism *organism) {
    return organism->plan->count + plan_room(organism->plan);
}

static inline int organism_slots(const Organism *organism) {
    return organism_first_spare(organism) + (organism->next_plan ? organism->next_plan->count : 0);
}

static inline Disc organism_disc(const Organism *organism) {
    return (Disc){organism->posture.position, organism->plan->radius};
}

// The disc from which a mould takes cells.
static inline Disc organism_intake(const Organism *organism) {
    return (Disc){organism->posture.position, organism->plan->radius + 3};
}

// A direction of the water in the body's own frame, and a place of that frame in the water.
static inline Vec2 posture_inward(const Posture *posture, Vec2 way) {
    return vec2_turn(way, (Vec2){posture->heading.x, -posture->heading.y});
}

static inline Vec2 posture_place(const Posture *posture, Vec2 place) {
    return vec2_add(posture->position, vec2_turn(place, posture->heading));
}

// What lies at a place in the water.
static inline SiteKind organism_site(const Organism *organism, Vec2 place) {
    return plan_site(organism->plan,
                     posture_inward(&organism->posture, vec2_sub(place, organism->posture.position)));
}

// For a job that handles one cell after another: takes one turn of its credit, if it has that much.
static inline bool organism_take_turn(Organism *organism) {
    if (organism->labour.credit < 1) return false;
    organism->labour.credit -= 1;
    organism->labour.done += 1;
    return true;
}
