#include "lab/appraisal.h"

#include "world/organisms/design/starters.h"

constexpr u32 SLICE_TICKS = 300;

static bool is_done(const Appraisal *appraisal) { return appraisal->trials > JOBS_FOR_DESIGNS; }

static Universe *next_tank(Appraisal *appraisal) {
    while (appraisal->trials < JOBS_FOR_DESIGNS &&
           !tank_is_worth_trying((JobKind)appraisal->trials, appraisal->plan))
        appraisal->trials++;
    if (appraisal->trials < JOBS_FOR_DESIGNS) return tank_new((JobKind)appraisal->trials, appraisal->plan);
    Plan *starter = starters_plan(appraisal->best);
    Universe *tank = tank_new(appraisal->best, starter);
    plan_release(starter);
    return tank;
}

static void end_trial(Appraisal *appraisal) {
    float score = tank_verdict(appraisal->tank).score;
    JobKind job = (JobKind)appraisal->trials++;
    if (is_done(appraisal)) {
        appraisal->starter_score = score;
    } else if (score / tank_ordinary(job) > appraisal->score / tank_ordinary(appraisal->best)) {
        appraisal->best = job;
        appraisal->score = score;
    }
    universe_free(appraisal->tank);
    appraisal->tank = nullptr;
}

void appraisal_advance(Appraisal *appraisal, Arena scratch, const Drawing *drawing) {
    Plan *plan = plan_new("", drawing);
    if (!appraisal->plan || !plans_look_alike(appraisal->plan, plan)) {
        plan_release(appraisal->plan);
        universe_free(appraisal->tank);
        *appraisal = (Appraisal){.plan = plan_share(plan)};
    }
    plan_release(plan);
    if (is_done(appraisal)) return;
    if (!appraisal->tank) appraisal->tank = next_tank(appraisal);
    if (tank_run_ahead(scratch, appraisal->tank, SLICE_TICKS)) end_trial(appraisal);
}

void appraisal_describe(const Appraisal *appraisal, Json *json) {
    json_bool(json, "done", is_done(appraisal));
    if (!is_done(appraisal)) return;
    json_text(json, "job", JOBS[appraisal->best].key);
    json_text(json, "jobName", JOBS[appraisal->best].name);
    json_text(json, "starter", STARTERS[appraisal->best].title);
    json_float(json, "score", appraisal->score);
    json_float(json, "starterScore", appraisal->starter_score);
}
