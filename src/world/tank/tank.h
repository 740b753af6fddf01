// The tank: one body, at one job's trial. A trial is the same every time, so a score belongs to the drawing.
#pragma once

#include "world/core/universe.h"

constexpr u32 TANK_TICKS = 30 * TICKS_PER_SECOND;
constexpr int TANK_LIMIT_CAPACITY = 120;

// An open universe, whose one organism is whole and awake.
[[nodiscard]] Universe *tank_new(JobKind job, Plan *plan);

// Sets the traits that hold in that trial.
void tank_traits(JobKind job, Traits *traits);

// Keeps the trial supplied. Call it before each tick.
void tank_tend(Universe *universe);

static inline const Organism *tank_body(const Universe *universe) { return &universe->fauna.organisms[0]; }

typedef struct {
    float score; // what it has achieved a second, in its job's unit
    char limit[TANK_LIMIT_CAPACITY];
} Verdict;

// As things stand. A trial's own is the one at TANK_TICKS.
[[nodiscard]] Verdict tank_verdict(const Universe *universe);

// The score of a body that just does that job's ordinary work.
[[nodiscard]] float tank_ordinary(JobKind job);

// Runs up to `ticks` more of a trial that nobody watches, and returns whether it is over.
bool tank_run_ahead(Arena scratch, Universe *universe, u32 ticks);

// A whole trial at once.
[[nodiscard]] Verdict tank_try(Arena scratch, JobKind job, Plan *plan);

// A body that lacks the organs scores nothing.
[[nodiscard]] bool tank_is_worth_trying(JobKind job, const Plan *plan);

// The job at whose trial it does the most, against the ordinary work.
[[nodiscard]] JobKind tank_best_job(Arena scratch, Plan *plan);
