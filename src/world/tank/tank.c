#include "world/tank/tank.h"

#include "base/text.h"
#include "world/organisms/members.h"
#include "world/organisms/organisms.h"
#include "world/organisms/work/race.h"
#include "world/tank/trial.h"

extern const Trial DRIVE_TRIAL, FERRY_TRIAL, NURSE_TRIAL, SWEEP_TRIAL, BRIDGE_TRIAL, DIG_TRIAL, SORT_TRIAL,
    CALL_TRIAL, GUARD_TRIAL, PUMP_TRIAL, RACE_TRIAL;

static const Trial *const TRIALS[JOB_COUNT] = {
    [JOB_DRIVE] = &DRIVE_TRIAL, [JOB_FERRY] = &FERRY_TRIAL,   [JOB_NURSE] = &NURSE_TRIAL,
    [JOB_SWEEP] = &SWEEP_TRIAL, [JOB_BRIDGE] = &BRIDGE_TRIAL, [JOB_DIG] = &DIG_TRIAL,
    [JOB_SORT] = &SORT_TRIAL,   [JOB_CALL] = &CALL_TRIAL,     [JOB_GUARD] = &GUARD_TRIAL,
    [JOB_PUMP] = &PUMP_TRIAL,   [JOB_RACE] = &RACE_TRIAL,
};

constexpr u64 TANK_KEY = 0x7a9c;
constexpr int ROOM_FOR_OTHERS = 450; // cells

Universe *tank_new(JobKind job, Plan *plan) {
    const Trial *trial = TRIALS[job];
    float scale = race_scale(plan);
    Universe *universe =
        universe_new(hash_pair(TANK_KEY, job), trial->habitat, plan->count + ROOM_FOR_OTHERS);
    universe->physics.water.dish_radius = (trial->wall + 12) * scale;
    Organism body = fauna_mould(plan, job, vec2_scale(trial->start, scale), universe->factory.next_serial++);
    members_spawn(universe, &body);
    trial->set_up(universe, &universe->fauna.organisms[0], scale);
    return universe;
}

void tank_traits(JobKind job, Traits *traits) {
    *traits = BASE_TRAITS;
    if (TRIALS[job]->adjust) TRIALS[job]->adjust(traits);
}

void tank_tend(Universe *universe) {
    const Organism *body = tank_body(universe);
    const Trial *trial = TRIALS[body->orders.job];
    // A stream of its own, so that every body is offered the same work.
    Random random = {hash_pair(universe->key, universe->ticks)};
    if (trial->tend && universe->rules == trial->habitat)
        trial->tend(universe, race_scale(body->plan), &random);
}

Verdict tank_verdict(const Universe *universe) {
    const Organism *body = tank_body(universe);
    const Trial *trial = TRIALS[body->orders.job];
    float done = (float)body->labour.done + (trial->underway ? trial->underway(body) : 0);
    Verdict verdict = {.score = clamp(done, 0, 1e30f) / max_float((float)universe->ticks * TICK_SECONDS, 1)};
    text_copy(verdict.limit, sizeof verdict.limit, organisms_limit(universe, body));
    return verdict;
}

float tank_ordinary(JobKind job) { return TRIALS[job]->ordinary; }

bool tank_run_ahead(Arena scratch, Universe *universe, u32 ticks) {
    Traits traits;
    tank_traits(tank_body(universe)->orders.job, &traits);
    Events *unheard = ARENA_NEW(&scratch, Events, 1);
    for (; ticks > 0 && universe->ticks < TANK_TICKS; ticks--) {
        tank_tend(universe);
        universe_step(universe, (Tick){&traits, unheard, &scratch});
    }
    return universe->ticks >= TANK_TICKS;
}

Verdict tank_try(Arena scratch, JobKind job, Plan *plan) {
    Universe *universe = tank_new(job, plan);
    tank_run_ahead(scratch, universe, TANK_TICKS);
    Verdict verdict = tank_verdict(universe);
    universe_free(universe);
    return verdict;
}

bool tank_is_worth_trying(JobKind job, const Plan *plan) {
    return !TRIALS[job]->habitat->organisms.crafts[job]->lacks(plan);
}

JobKind tank_best_job(Arena scratch, Plan *plan) {
    JobKind best = JOB_DRIVE;
    float most = 0;
    for (int job = 0; job < JOBS_FOR_DESIGNS; job++) {
        if (!tank_is_worth_trying((JobKind)job, plan)) continue;
        float merit = tank_try(scratch, (JobKind)job, plan).score / TRIALS[job]->ordinary;
        if (merit <= most) continue;
        most = merit;
        best = (JobKind)job;
    }
    return best;
}
