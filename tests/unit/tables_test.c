// The compiler lets a row of these tables be left out, or half filled in. See docs/architecture.md.
#include "test.h"
#include "world/habitats/habitats.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/organisms.h"
#include "world/organisms/shift.h"
#include "world/tank/tank.h"

TEST(every_habitat_is_in_its_own_row_with_whole_crafts) {
    for (HabitatKind kind = 0; kind < HABITAT_COUNT; kind++) {
        const Habitat *habitat = HABITATS[kind];
        CHECK(habitat && habitat->kind == kind && habitat->key && habitat->step);
        for (JobKind job = 0; job < JOB_COUNT; job++) {
            const Craft *craft = habitat->organisms.crafts[job];
            CHECK(!craft || (craft->work && craft->lacks && craft->hindrances[0]));
        }
    }
}

TEST(every_job_has_a_starter_and_a_trial_whose_water_has_that_work) {
    for (JobKind job = 0; job < JOBS_FOR_DESIGNS; job++) {
        CHECK(JOBS[job].key && STARTERS[job].drawing && tank_ordinary(job) > 0);
        Plan *plan = starters_plan(job);
        Universe *tank = tank_new(job, plan);
        CHECK(organisms_craft(tank, job));
        universe_free(tank);
        plan_release(plan);
    }
}

// A design's code holds its job's number, so one that players have shared would change its job.
TEST(jobs_keep_their_numbers) {
    const char *keys[] = {"drive", "ferry", "nurse", "sweep", "bridge",
                          "dig",   "sort",  "call",  "guard", "pump"};
    for (int job = 0; job < COUNT_OF(keys); job++) CHECK(jobs_named(keys[job]) == job);
}
